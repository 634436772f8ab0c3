(* Sign vectors, finite distributions with integer weights, and the tactic that evaluates a witness. *)

From Coq Require Export Reals Lra Lia List Bool ZArith.
From Interval Require Export Tactic.
From Memcap Require Export Witness.
Export ListNotations.
Open Scope Z_scope.

(* Vectors. A matrix is the list of its rows. *)

Definition vector := list Z.
Fixpoint vector_eqb (x y : vector) :=
  match x, y with
  | [], [] => true
  | a :: x', b :: y' => if a =? b then vector_eqb x' y' else false
  | _, _ => false
  end.
Definition distinct (l : list vector) :=
  fold_left (fun seen x => if existsb (vector_eqb x) seen then seen else x :: seen) l [].
Definition sum_over {T} (l : list T) (f : T -> Z) := fold_left (fun s x => f x + s) l 0.
Definition zip_with {A B C} (f : A -> B -> C) x y := map (fun p => f (fst p) (snd p)) (combine x y).
Definition dot (x y : vector) := sum_over (combine x y) (fun p => fst p * snd p).

(* The sign, with sgn 0 = +1. *)
Definition sgn (x : Z) := if 0 <=? x then 1 else -1.

(* Enumeration. *)

(* All lists of n elements of l. *)
Fixpoint tuples {T} (n : nat) (l : list T) : list (list T) :=
  match n with
  | O => [[]]
  | S k => flat_map (fun rest => map (fun x => x :: rest) l) (tuples k l)
  end.

Definition sign_vectors (n : nat) : list vector := tuples n [1; -1].
Definition sign_matrices (row_count column_count : nat) := tuples row_count (sign_vectors column_count).

Fixpoint permutations {T} (l : list T) : list (list T) :=
  match l with
  | [] => [[]]
  | x :: rest =>
      flat_map (fun p => map (fun i => firstn i p ++ x :: skipn i p) (seq 0 (length l))) (permutations rest)
  end.

(* Distributions. The probability of an outcome is its weight divided by the sum of all weights. *)

Definition distribution T := list (Z * T).
Definition uniform {T} (l : list T) : distribution T := map (pair 1) l.
Definition image {A B} (f : A -> B) (d : distribution A) : distribution B := map (fun o => (fst o, f (snd o))) d.

(* The joint distribution of two independent variables, and of n independent copies of one. *)
Definition independent {A B} (a : distribution A) (b : distribution B) : distribution (A * B) :=
  flat_map (fun x => map (fun y => (fst x * fst y, (snd x, snd y))) b) a.
Fixpoint iid {T} (n : nat) (d : distribution T) : distribution (list T) :=
  match n with
  | O => uniform [[]]
  | S k => image (fun p => fst p :: snd p) (independent d (iid k d))
  end.

(* The number of successes in n trials, each with the odds success : failure. *)
Definition binomial_distribution (n success failure : Z) : distribution Z :=
  map (fun k => (binomialZ n k * success ^ k * failure ^ (n - k), k)) (integers 0 n).

(* The sum of n independent uniform signs. *)
Definition sign_sum (n : Z) := image (fun k => 2 * k - n) (binomial_distribution n 1 1).

Definition weight {T} (d : distribution T) := sum_over d fst.
Definition given {T} (d : distribution T) (event : T -> bool) : distribution T := filter (fun o => event (snd o)) d.

Close Scope Z_scope.
Open Scope R_scope.

Definition probability {T} (d : distribution T) (event : T -> bool) := IZR (weight (given d event)) / IZR (weight d).
Definition mean {T} (d : distribution T) (X : T -> Z) :=
  IZR (sum_over d (fun o => fst o * X (snd o))%Z) / IZR (weight d).
Definition variance {T} (d : distribution T) (X : T -> Z) := mean d (fun o => X o ^ 2)%Z - mean d X ^ 2.

(* Lemmas and tactics. Nothing below needs trust. *)

Lemma vector_eqb_spec x : forall y, reflect (x = y) (vector_eqb x y).
Proof.
  induction x as [|a x IH]; intros [|b y]; cbn; try now constructor.
  destruct (Z.eqb_spec a b), (IH y); constructor; congruence.
Qed.

(* Replaces each closed integer under IZR by its value. *)
Ltac compute_integers :=
  repeat match goal with |- context [IZR ?z] =>
    lazymatch z with Z0 => fail | Zpos _ => fail | Zneg _ => fail | _ => idtac end;
    let value := eval vm_compute in z in
    replace z with value by (vm_cast_no_check (eq_refl value))
  end.

Lemma agrees_with_exact x printed : x = printed -> agrees_with x printed.
Proof.
  intros ->. unfold agrees_with. rewrite Rminus_diag_eq, Rabs_R0 by easy. pose proof (Rabs_pos printed). lra.
Qed.

(* Proves agrees_with x printed, for x a closed expression or one with bounds among the hypotheses. *)
Ltac prove_agreement :=
  first [ apply agrees_with_exact; lra
        | unfold agrees_with, Rabs; repeat destruct Rcase_abs; lra
        | unfold agrees_with; apply Rminus_le; interval with (i_prec 60) ].

(* Proves contradicts relation left right, for the same expressions. *)
Ltac prove_contradiction :=
  unfold contradicts;
  first [ lra
        | lazymatch goal with |- ~ _ ?a ?b =>
            first [ assert (a - b < 0) by interval with (i_prec 60) | assert (0 < a - b) by interval with (i_prec 60) ]
          end; lra ].

(* Proves refutes. Unfold the sides first, down to probability, mean, variance, IZR and real functions. *)
Ltac refute :=
  unfold variance, mean, probability, log2; compute_integers;
  split; [prove_contradiction | split; prove_agreement].
