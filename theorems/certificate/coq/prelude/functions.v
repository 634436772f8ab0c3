Set Warnings "-ambiguous-paths".
From Coq Require Export Reals Lra Lia Psatz List Bool.
From Flocq Require Raux.
From Coquelicot Require Export Coquelicot.
From Interval Require Export Tactic.
Export ListNotations.
Open Scope R_scope.

(* The functions of the language. Coq's functions are total, so each theorem also says that its terms are defined. *)

Definition floor (x : R) := IZR (Raux.Zfloor x).
Definition ceil (x : R) := - floor (- x).
Definition is_integer (x : R) := floor x = x.
Definition log2 (x : R) := ln x / ln 2.
Definition Hb (p : R) := - (p * log2 p + (1 - p) * log2 (1 - p)).
Definition Phi (x : R) := 1 / 2 + RInt (fun t => exp (- t ^ 2 / 2)) 0 x / sqrt (2 * PI).
Definition power (a b : R) :=
  if Req_EM_T (floor b) b then powerRZ a (Raux.Zfloor b) else if Rlt_dec 0 a then exp (b * ln a) else 0.

Definition integers (a b : Z) := map (fun k => (a + Z.of_nat k)%Z) (seq 0 (Z.to_nat (b - a + 1))).
Definition total {T} (l : list T) (f : T -> R) := fold_right (fun x s => f x + s) 0 l.
Definition sumZ (a b : Z) (f : Z -> R) := total (integers a b) f.
Definition sum (a b : R) (f : R -> R) := sumZ (Raux.Zfloor a) (Raux.Zfloor b) (fun k => f (IZR k)).
Definition everyZ (a b : Z) (P : Z -> Prop) := fold_right (fun k rest => P k /\ rest) True (integers a b).
Definition every (a b : R) (P : R -> Prop) := everyZ (Raux.Zfloor a) (Raux.Zfloor b) (fun k => P (IZR k)).

Definition productZ (a b : Z) := fold_right Z.mul 1%Z (integers a b).
Definition binomialZ (n k : Z) :=
  (if (0 <=? k) && (k <=? n) then productZ (n - k + 1) n / productZ 1 k else 0)%Z.
Definition factorial (n : R) := IZR (productZ 1 (Raux.Zfloor n)).
Definition binomial (n k : R) := IZR (binomialZ (Raux.Zfloor n) (Raux.Zfloor k)).

(* Their values at a point. *)

Lemma transport (P : R -> R -> Prop) {a a' b b'} : a = a' -> b = b' -> P a' b' -> P a b.
Proof. now intros -> ->. Qed.

Lemma weaken (P Q : R -> R -> Prop) {a b} : Q a b -> (forall x y, Q x y -> P x y) -> P a b.
Proof. auto. Qed.

Lemma floor_eq n x : IZR n <= x -> x < IZR n + 1 -> floor x = IZR n.
Proof. intros. unfold floor. f_equal. apply Raux.Zfloor_imp. rewrite plus_IZR. lra. Qed.

Lemma power_integer a n : power a (IZR n) = powerRZ a n.
Proof. unfold power, floor. rewrite Raux.Zfloor_IZR. now destruct Req_EM_T. Qed.

Lemma power_positive a b : 0 < a -> power a b = exp (b * ln a).
Proof.
  intros P. unfold power. destruct Req_EM_T as [E|_]; [|now destruct Rlt_dec].
  rewrite powerRZ_Rpower by exact P. unfold Rpower. fold (floor b). now rewrite E.
Qed.

Lemma power_zero b : 0 < b -> power 0 b = 0.
Proof.
  intros P. unfold power, floor. destruct Req_EM_T as [E|_]; [|destruct Rlt_dec; lra].
  rewrite <- E in P. apply lt_IZR in P. destruct Raux.Zfloor; try lia. apply pow_i. lia.
Qed.

Lemma sum_integers a b f : sum (IZR a) (IZR b) f = sumZ a b (fun k => f (IZR k)).
Proof. unfold sum. now rewrite !Raux.Zfloor_IZR. Qed.

Lemma every_integers a b (P : R -> Prop) : everyZ a b (fun k => P (IZR k)) -> every (IZR a) (IZR b) P.
Proof. unfold every. now rewrite !Raux.Zfloor_IZR. Qed.

Lemma Hb_0 : Hb 0 = 0.
Proof. unfold Hb, log2. rewrite Rminus_0_r, ln_1. lra. Qed.

Lemma Hb_1 : Hb 1 = 0.
Proof. unfold Hb, log2. rewrite ln_1. lra. Qed.

Lemma Phi_0 : Phi 0 = 1 / 2.
Proof. unfold Phi. rewrite RInt_point. unfold zero. simpl. lra. Qed.

Lemma ln2_positive : 0 < ln 2.
Proof. pose proof ln_lt_2. lra. Qed.

Lemma ln_factors (l : list (positive * Z)) x :
  x = fold_right (fun q r => powerRZ (IZR (Zpos (fst q))) (snd q) * r) 1 l ->
  ln x = total l (fun q => IZR (snd q) * ln (IZR (Zpos (fst q)))).
Proof.
  intros ->. rewrite <- ln_exp. f_equal. induction l as [|[q e] l IH]; cbn [fold_right total fst snd].
  - now rewrite exp_0.
  - rewrite exp_plus, IH, powerRZ_Rpower by now apply IZR_lt. reflexivity.
Qed.

Ltac arithmetic := first [lra | field | exfalso; lra].

(* Proves ln x = ... or log2 x = ... from the list l of the primes of x and their exponents. *)
Ltac factors x l :=
  assert (E := ln_factors l x ltac:(cbv [fold_right fst snd powerRZ Pos.to_nat Pos.iter_op Nat.add]; arithmetic));
  cbv [total fold_right fst snd] in E; pose proof ln2_positive; unfold log2;
  first [lra | apply (Rmult_eq_reg_r (ln 2)); [field_simplify|]; lra].

Lemma integer_cases a b (P : R -> Prop) x :
  is_integer x -> IZR a <= x -> x <= IZR b -> everyZ a b (fun k => P (IZR k)) -> P x.
Proof.
  intros <- A B. unfold floor, everyZ in *. apply le_IZR in A, B. assert (M : In (Raux.Zfloor x) (integers a b)).
  { apply in_map_iff. exists (Z.to_nat (Raux.Zfloor x - a)). rewrite in_seq. lia. }
  induction (integers a b); simpl in *; intuition congruence.
Qed.
