(* The binomial distributions of Mumme's Appendices A and B. *)

From Memcap Require Import Finite Entropy Coefficients.

(* S_n, the number of successes in n uniform trials. It is also the distance between two uniform sign vectors. *)
Definition S_n (n : Z) := binomial_distribution n 1 1.

(* Section A.3.2. For odd n the division rounds down to (n - 1)/2. *)
Definition nu (n : Z) := (n / 2)%Z.
Definition a (n k : Z) := IZR (binomialZ n (nu n + k)) / IZR (2 ^ n).

Theorem mumme_sa_odd_n : refutes eq (a 3 1 / a 3 0) (IZR (nu 3) / (IZR (nu 3) + 1)) 1 0.5.
Proof. unfold a. refute. Qed.

(* The window r_n of Lemma 9. *)
Definition window (n : R) := Raux.Zfloor (sqrt (2 * n * log2 n)).

Ltac compute_floor value :=
  rewrite (Raux.Zfloor_imp value) by (cbn [Z.add Pos.add Pos.succ]; unfold log2; split; interval).

Theorem mumme_lem9_clipped_variable :
  refutes Rle (entropy (S_n 692) [fun s => [s]] - entropy (S_n 692) [fun s => [Z.min s (window 692)]])
    (2 * log2 (exp 1) / (exp 1 * 692)) 5.76441 0.00153392.
Proof.
  unfold window. compute_floor 114%Z. unfold S_n. rewrite binomial_distribution_by_row by lia.
  enclose_entropies. refute.
Qed.

(* The errors that (A.29) and (A.30) define. *)
Definition epsilon1 (n k : Z) := - ln (a n k / (a n 0 * exp (- IZR k ^ 2 / IZR (nu n)))).
Definition epsilon2 (n : Z) := ln (a n 0 / sqrt (2 / (PI * IZR n))).

(* Keeps integers of 8,000 bits out of the goal, where they make each tactic take seconds. *)
Lemma quotient_between c d scale q : ((0 <? d) && (0 <? scale) && (scale * c / d =? q))%Z = true ->
  IZR q / IZR scale <= IZR c / IZR d <= (IZR q + 1) / IZR scale.
Proof.
  intros E. pose proof (Z.mul_div_le (scale * c) d) as Lo. pose proof (Z.mul_succ_div_gt (scale * c) d) as Hi.
  assert (0 < d /\ 0 < scale /\ d * q <= scale * c < d * (q + 1))%Z as (D%IZR_lt & S%IZR_lt & L%IZR_le & H%IZR_lt).
  { rewrite !andb_true_iff, Z.eqb_eq in E. destruct E as [P <-]. lia. }
  rewrite !mult_IZR, ?plus_IZR in *. split; apply (Rmult_le_reg_r (IZR d * IZR scale)); try nra; field_simplify; lra.
Qed.

Ltac enclose_term k scale q :=
  let bounds := fresh in
  assert (bounds : IZR q / IZR scale <= a 8090 k <= (IZR q + 1) / IZR scale)
    by (apply quotient_between; rewrite binomialZ_by_scan; vm_cast_no_check (eq_refl true));
  revert bounds; generalize (a 8090 k); compute_integers; intros ? bounds.

(* t at k = r_n, with C = sqrt 2. *)
Theorem mumme_lem10_term_bound :
  refutes Rlt (Rabs (epsilon1 8090 (window 8090) - epsilon2 8090)) (sqrt 2 ^ 4 * log2 8090 ^ 2 / 8090)
    0.104956 0.0833277.
Proof.
  unfold window. compute_floor 458%Z. unfold epsilon1, epsilon2. change (nu 8090) with 4045%Z.
  enclose_term 0%Z (10 ^ 12)%Z 8870587414%Z. enclose_term 458%Z (10 ^ 35)%Z 24038846406%Z. refute.
Qed.

(* The square of the printed standard deviation, and the variance of the distance, at n = 100. *)
Theorem mumme_eqb_1 : refutes eq (sqrt (100 / 2) ^ 2) (variance (S_n 100) (fun s => s)) 50 25.
Proof.
  rewrite pow2_sqrt by lra. unfold S_n. rewrite binomial_distribution_by_row by lia. refute.
Qed.

(* The radius (B.8), rounded down. *)
Definition ball_radius (n M : R) := Raux.Zfloor (n / 2 - sqrt n / 2 * sqrt (2 * ln M - ln (4 * PI * ln M))).

(* The fraction of a ball that lies in an equal ball whose centre is on its boundary. A uniform vector differs from the
   first centre in i of the entries where the centres differ, and in j of the others. Taken for granted: i and j are
   independent and binomial. *)
Definition boundary_overlap (n radius : Z) :=
  probability (given (independent (S_n radius) (S_n (n - radius))) (fun '(i, j) => i + j <=? radius)%Z)
    (fun '(i, j) => radius - i + j <=? radius)%Z.

Theorem mumme_sb_2_collision_overlap :
  refutes Rge (boundary_overlap 100 (ball_radius 100 50000)) (1 / 2) 0.00298067 0.5.
Proof.
  unfold ball_radius. compute_floor 29%Z. unfold boundary_overlap, S_n.
  rewrite !binomial_distribution_by_row by lia. refute.
Qed.
