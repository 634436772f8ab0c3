(* Derivatives. *)

Notation D := derivable_pt_lim.

Lemma D_const c x : D (fun _ => c) x 0.
Proof. apply derivable_pt_lim_const. Qed.

Lemma D_id x : D (fun t => t) x 1.
Proof. apply derivable_pt_lim_id. Qed.

Section Derivatives.
  Context {f g : R -> R} {x a b : R} (F : D f x a) (G : D g x b).
  Lemma D_eq c : a = c -> D f x c.
  Proof using F. now intros <-. Qed.
  Lemma D_add : D (fun t => f t + g t) x (a + b).
  Proof. exact (derivable_pt_lim_plus _ _ _ _ _ F G). Qed.
  Lemma D_mul : D (fun t => f t * g t) x (a * g x + f x * b).
  Proof. exact (derivable_pt_lim_mult _ _ _ _ _ F G). Qed.
  Lemma D_pow n : D (fun t => f t ^ S n) x (IZR (Z.of_nat (S n)) * f x ^ n * a).
  Proof using F. rewrite <- INR_IZR_INZ. exact (derivable_pt_lim_comp _ _ _ _ _ F (derivable_pt_lim_pow _ (S n))). Qed.
  Lemma D_inv n : f x <> 0 -> D (fun t => / f t ^ S n) x (- IZR (Z.of_nat (S n)) * / f x ^ S (S n) * a).
  Proof using F.
    intros N. apply is_derive_Reals. replace (_ * a) with (- (IZR (Z.of_nat (S n)) * f x ^ n * a) / (f x ^ S n) ^ 2).
    - apply (is_derive_inv (fun t => f t ^ S n)); [apply is_derive_Reals, D_pow | now apply pow_nonzero].
    - cbn [pow]. field. auto using pow_nonzero.
  Qed.
  Lemma D_exp : D (fun t => exp (f t)) x (exp (f x) * a).
  Proof using F. exact (derivable_pt_lim_comp _ _ _ _ _ F (derivable_pt_lim_exp _)). Qed.
  Lemma D_ln : f x > 0 -> D (fun t => ln (f t)) x (/ f x ^ 1 * a).
  Proof using F. intros P. rewrite pow_1. exact (derivable_pt_lim_comp _ _ _ _ _ F (derivable_pt_lim_ln _ P)). Qed.
  Lemma D_power c : f x > 0 -> D (fun t => power (f t) c) x (c * power (f x) c * / f x ^ 1 * a).
  Proof using F.
    intros P. apply (derivable_pt_lim_comp f (fun u => power u c)); [easy|]. apply is_derive_Reals.
    apply (is_derive_ext_loc (fun u => exp (c * ln u))).
    - apply (filter_imp (fun u => 0 < u)); [intros; now rewrite power_positive | now apply open_gt].
    - rewrite power_positive by easy. auto_derive; [easy | field; lra].
  Qed.
End Derivatives.

(* Continuity. *)

Notation C := continuity_pt.

Lemma C_of_D {f x a} : D f x a -> C f x.
Proof. intros F. apply derivable_continuous_pt. now exists a. Qed.

(* Coq's ln, and its power for 0 < c < 1, are 0 below 0. *)
Lemma C_at_0 g : (forall u, u <= 0 -> g u = 0) ->
  (forall e, 0 < e -> exists d, 0 < d /\ forall u, 0 < u < d -> Rabs (g u) < e) -> C g 0.
Proof.
  intros Z L e E. destruct (L e E) as (d & P & B). exists d. split; [easy|]. simpl. unfold R_dist. intros u [_ U].
  rewrite (Z 0), !Rminus_0_r in * by lra. destruct (Rlt_dec 0 u); [apply B | rewrite Z]; split_Rabs; lra.
Qed.

Lemma C_xlnx_0 : C xlnx 0.
Proof.
  apply C_at_0; unfold xlnx; [intros; unfold ln; destruct Rlt_dec; [exfalso|]; lra|].
  intros e E. exists (Rmin 1 (e * e / 4)). split; [apply Rmin_case; nra|]. intros u [P U].
  apply Rmin_Rgt in U as [U1 U2]. pose proof (sqrt_lt_R0 u P) as S. pose proof (sqrt_sqrt u ltac:(lra)) as Q.
  set (s := sqrt u) in *. clearbody s. subst u. rewrite ln_mult by nra. assert (0 < s < 1 /\ s < e / 2) as [? ?] by nra.
  pose proof (exp_ineq1_le (- ln s)) as L. rewrite exp_Ropp, exp_ln in L by lra.
  pose proof (ln_increasing s 1) as N. rewrite ln_1 in N. pose proof (Rinv_r s).
  assert (-1 < s * ln s < 0) by nra. apply Rabs_def1; nra.
Qed.

Lemma C_root_0 c : 0 < c < 1 -> C (fun u => power u c) 0.
Proof.
  intros I. apply C_at_0.
  - intros u U. unfold power. destruct Req_EM_T as [E|_]; [pose proof (integer_gap c E) | destruct Rlt_dec]; lra.
  - intros e E. exists (exp (ln e / c)). split; [apply exp_pos|]. intros u [P U].
    rewrite power_positive, Rabs_pos_eq, <- (exp_ln e) by (easy || left; apply exp_pos). apply exp_increasing.
    apply ln_increasing in U; [|easy]. rewrite ln_exp in U. apply Rlt_div_r in U; lra.
Qed.

Section Continuity.
  Context {f g : R -> R} {x : R} (F : C f x) (G : C g x).
  Lemma C_add : C (fun t => f t + g t) x.
  Proof. exact (continuity_pt_plus _ _ _ F G). Qed.
  Lemma C_mul : C (fun t => f t * g t) x.
  Proof. exact (continuity_pt_mult _ _ _ F G). Qed.
  Lemma C_comp h {a} : D h (f x) a -> C (fun t => h (f t)) x.
  Proof using F. intros H. exact (continuity_pt_comp _ _ _ F (C_of_D H)). Qed.
  Lemma C_abs : C (fun t => Rabs (f t)) x.
  Proof using F. exact (continuity_pt_comp _ _ _ F (Rcontinuity_abs _)). Qed.
  Lemma C_xlnx : f x >= 0 -> C (fun t => xlnx (f t)) x.
  Proof using F.
    intros [P|Z]; [exact (C_comp xlnx (D_mul (D_id _) (D_ln (D_id _) P)))|].
    apply (continuity_pt_comp _ _ _ F). rewrite Z. apply C_xlnx_0.
  Qed.
  Lemma C_root c : 0 < c < 1 -> f x >= 0 -> C (fun t => power (f t) c) x.
  Proof using F.
    intros I [P|Z]; [exact (C_comp _ (D_power (D_id _) c P))|].
    apply (continuity_pt_comp f (fun u => power u c) _ F). rewrite Z. now apply C_root_0.
  Qed.
End Continuity.

(* The rules. A sign is a set, with the bits 1 for < 0, 2 for = 0 and 4 for > 0. *)

Definition has_sign (s : nat) v :=
  match s with 1%nat => v < 0 | 2%nat => v = 0 | 3%nat => v <= 0 | 4%nat => v > 0 | 6%nat => v >= 0 | _ => True end.

(* f comes arbitrarily close to l just above a, or just below b. A limit is such a value. *)
Definition above (a : Rbar) f l :=
  forall e (b : R), 0 < e -> Rbar_lt a b -> exists t : R, Rbar_lt a t /\ t < b /\ Rabs (f t - l) < e.
Definition below (b : Rbar) f l :=
  forall e (a : R), 0 < e -> Rbar_lt a b -> exists t : R, a < t /\ Rbar_lt t b /\ Rabs (f t - l) < e.

Lemma C_ends {f} {x : R} : C f x -> above x f (f x) /\ below x f (f x).
Proof.
  intros F. split; intros e y E Y; destruct (F e E) as (d & P & B); simpl in *; unfold R_dist, D_x, no_cond in B;
  [exists (Rmin ((x + y) / 2) (x + d / 2)); unfold Rmin | exists (Rmax ((x + y) / 2) (x - d / 2)); unfold Rmax];
  destruct Rle_dec; (repeat split; [lra | lra | apply B; repeat split; split_Rabs; lra]).
Qed.

Lemma between (a b : Rbar) : Rbar_lt a b -> exists u v : R, Rbar_lt a u /\ u < v /\ Rbar_lt v b.
Proof.
  destruct a as [a| |], b as [b| |]; try easy; simpl; intros;
  [exists ((2 * a + b) / 3), ((a + 2 * b) / 3) | exists (a + 1), (a + 2) | exists (b - 2), (b - 1) | exists 0, 1]; lra.
Qed.

Lemma mean_value s (a b : Rbar) f g la lb :
  (forall t : R, Rbar_lt a t -> Rbar_lt t b -> D f t (g t) /\ has_sign s (g t)) ->
  above a f la -> below b f lb -> Rbar_lt a b -> has_sign s (lb - la).
Proof.
  intros F A B L. destruct (between a b L) as (u & v & U & UV & V).
  assert (M : forall x y : R, Rbar_lt a x -> x < y -> Rbar_lt y b -> has_sign s (f y - f x)).
  { intros x y X XY Y. assert (I : forall t, x <= t <= y -> D f t (g t) /\ has_sign s (g t)).
    { intros t T. apply F; [apply (Rbar_lt_le_trans _ x) | apply (Rbar_le_lt_trans _ y)]; easy. }
    destruct (MVT_cor2 f g x y XY) as (t & -> & T); [apply I|]. destruct (I t) as [_ S]; [lra|].
    do 7 (destruct s; [simpl in *; nra|]). exact Logic.I. }
  assert (N : forall e, 0 < e -> exists p q,
    Rabs (p - la) < e /\ Rabs (q - lb) < e /\ has_sign s (f u - p) /\ has_sign s (q - f v)).
  { intros e E. destruct (A e u E U) as (x & ? & ? & ?), (B e v E V) as (y & ? & ? & ?). exists (f x), (f y).
    repeat split; try easy; apply M; try easy; [apply (Rbar_lt_trans _ v) | apply (Rbar_lt_trans _ u)]; easy. }
  specialize (M u v U UV V). destruct (Req_dec (lb - la) (f v - f u)) as [->|Z]; [easy|].
  destruct (N (Rabs (lb - la - (f v - f u)) / 2)) as (p & q & ? & ? & ? & ?); [split_Rabs; lra|].
  do 7 (destruct s; [simpl in *; split_Rabs; lra|]). exact Logic.I.
Qed.

(* Between its ends a concave f is not below both, and is above one if it is strictly concave. *)
Lemma concave (strict : bool) (a b x : R) f g h la lb :
  (forall t, a < t -> t < b -> D f t (g t) /\ D g t (h t) /\ has_sign (if strict then 1 else 3) (h t)) ->
  above a f la -> below b f lb -> a < x -> x < b ->
  has_sign (if strict then 4 else 6) (f x - la) \/ has_sign (if strict then 1 else 3) (lb - f x).
Proof.
  intros F A B X Y. destruct (C_ends (C_of_D (proj1 (F x X Y)))) as [A' B'].
  assert (G : forall u v, a < u -> u < v -> v < b -> has_sign (if strict then 1 else 3) (g v - g u)).
  { intros u v ? ? ?. apply (mean_value _ u v g h); [simpl; intros; apply F; lra | | | easy];
    eapply C_ends, C_of_D, F; lra. }
  destruct (Rle_dec 0 (g x)); [left; apply (mean_value _ a x f g) | right; apply (mean_value _ x b f g)]; try easy;
  simpl; intros t ? ?; (split; [apply F; lra|]); [specialize (G t x) | specialize (G x t)]; destruct strict;
  simpl in *; lra.
Qed.

(* A continuous f has at x each weak sign that it has on an open interval that x is in or at. *)
Lemma closure s (a b : Rbar) (x : R) f : (s = 2 \/ s = 6)%nat -> Rbar_lt a b -> Rbar_le a x -> Rbar_le x b -> C f x ->
  (forall t : R, Rbar_lt a t -> Rbar_lt t b -> has_sign s (f t)) -> has_sign s (f x).
Proof.
  intros S L X Y F P. destruct (Req_dec (f x) 0) as [->|N]; [destruct S as [->| ->]; simpl; lra|].
  apply Rabs_pos_lt in N. destruct (between a b L) as (u & v & U & UV & V), (C_ends F) as [A B].
  assert (exists t, has_sign s (f t) /\ Rabs (f t - f x) < Rabs (f x)) as (t & ? & ?).
  { destruct (Rlt_dec x v); [destruct (A _ v N) as (t & ? & ? & ?) | destruct (B _ u N) as (t & ? & ? & ?)];
    try (simpl; lra); exists t; (split; [apply P|easy]); destruct a, b; simpl in *; lra. }
  destruct S as [->| ->]; simpl in *; split_Rabs; lra.
Qed.
