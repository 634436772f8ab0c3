(* Schlafli's count, and the steps of Theorems 4.1 and 5.1 and of Section VI that use it for large networks. *)

From Coquelicot Require Import Coquelicot.
From Memcap Require Import Finite Coefficients Root.

(* D(N, m) of Lemma 3.2. *)
Definition dichotomy_bound (N m : Z) : Z := 2 * sum_over (integers 0 (N - 1)) (binomialZ (m - 1)).

(* D(N, m)/2^m. Taken for granted: it is the probability that a neuron with N inputs strictly separates uniform labels
   on m points in general position (Lemma 3.2), and it has the same limit as P(N, m) (Lemma 3.3). *)
Definition cover (N m : Z) := IZR (dichotomy_bound N m) / IZR (2 ^ m).

(* b(k; N, p) of Section I. *)
Definition b (k N : nat) (p : R) := IZR (binomialZ (Z.of_nat N) (Z.of_nat k)) * p ^ k * (1 - p) ^ (N - k).

Definition random_capacity (n eps : R) := 2 * n / (1 - 2 * eps).

Theorem venkatesh_thm4_1_upper_full_sum : refutes Rlt (sum_f_R0 (fun k => b k 300 (1 - 2 * 0.1)) 300) 1 1 1.
Proof.
  unfold b. erewrite sum_eq by (intros k K; rewrite binomialZ_C by exact K; reflexivity).
  rewrite <- Binomial.binomial, Rplus_minus, pow1. refute.
Qed.

(* The cut m(1 - 2 eps)(1 - lambda), with the m of equation (4) rounded up. *)
Definition printed_cut (n eps lambda : R) : Z :=
  Raux.Zfloor (ceil ((1 + lambda) * random_capacity n eps) * (1 - 2 * eps) * (1 - lambda)).

Lemma cover_near_1 (N m : Z) : (0 <= N)%Z -> (1 <= m)%Z ->
  1 - exp ((IZR m - 1) * ln 1.04 - IZR N * ln 1.08) <= cover N m <= 1.
Proof.
  intros N0 M0. destruct (Z_of_nat_complete N N0) as [k ->], (Z_of_nat_complete (m - 1)) as [n E]; [lia|].
  unfold cover, dichotomy_bound. rewrite E, pascal_sum_eq, <- minus_IZR, E, <- !INR_IZR_INZ.
  replace m with (Z.of_nat (S n)) by lia. rewrite <- pow_IZR, mult_IZR, <- !ln_pow, <- ln_div, exp_ln;
    try solve [lra | try apply Rdiv_lt_0_compat; apply pow_lt; lra].
  pose proof (pascal_tail 1.08 n ltac:(lra) k) as T. replace (1 + 1.08) with (1.04 * 2) in T by lra.
  rewrite Rpow_mult_distr in T. assert (0 < 2 ^ n /\ 0 < 1.08 ^ k) by (split; apply pow_lt; lra). cbn [pow].
  split; [apply Rle_div_r | apply Rle_div_l]; try nra.
  apply (Rmult_le_reg_r (1.08 ^ k)); [lra|]. field_simplify; lra.
Qed.

Lemma cover_at_printed_cut : is_lim_seq (fun n => cover (Z.of_nat n - 1) (printed_cut (INR n) 0 0.2)) 1.
Proof.
  apply (is_lim_seq_le_le_loc (fun n => 1 - exp 1 * exp (-0.001) ^ n) _ (fun _ => 1)); [| |apply is_lim_seq_const].
  - exists 2%nat. intros n L. assert (2 <= INR n) by now apply (le_INR 2).
    assert (K : 1 <= IZR (printed_cut (INR n) 0 0.2) <= 1.92 * INR n + 1).
    { unfold printed_cut, ceil, floor, random_capacity. set (x := - (_ * _)).
      pose proof (Raux.Zfloor_lb x). pose proof (Raux.Zfloor_ub x). set (y := _ * (1 - 0.2)).
      pose proof (Raux.Zfloor_lb y). pose proof (Raux.Zfloor_ub y). unfold y, x in *. lra. }
    destruct (cover_near_1 (Z.of_nat n - 1) _ ltac:(lia) (le_IZR _ _ (proj1 K))) as [Lo Hi]. split; [|exact Hi].
    apply Rle_trans with (2 := Lo), Rplus_le_compat_l, Ropp_le_contravar.
    rewrite <- Rpower_pow, minus_IZR, <- INR_IZR_INZ by apply exp_pos. unfold Rpower. rewrite ln_exp, <- exp_plus.
    apply Raux.exp_le. assert (0 < ln 1.04 < 0.0393 /\ 0.0769 < ln 1.08 < 1) by (repeat split; interval). nra.
  - replace (Finite 1) with (Finite (1 - exp 1 * 0)) by (f_equal; ring).
    apply is_lim_seq_minus', is_lim_seq_mult', is_lim_seq_geom; try apply is_lim_seq_const. interval.
Qed.

Theorem venkatesh_thm4_1_upper_split :
  refutes eq (Lim_seq (fun n => cover (Z.of_nat n - 1) (printed_cut (INR n) 0 0.2))) 0 1 0.
Proof. rewrite (is_lim_seq_unique _ _ cover_at_printed_cut). cbn [real]. refute. Qed.

(* C^(1) of Section V, for W weights: the larger root of C ln 2 = W ln C. *)
Definition feedforward_capacity (W : R) := root (fun C => W / ln 2 < C) (fun C => C * ln 2 - W * ln C) 0.

Lemma feedforward_capacity_1000 : 13746.5 <= feedforward_capacity 1000 <= 13747.
Proof.
  apply root_between; [red; intros; lra | | interval | interval | lra | left; split; interval].
  intros C L. apply Rlt_div_l in L; [|exact ln2_positive]. pose proof ln2_positive. assert (0 < C) by nra.
  exists ((C * ln 2 - 1000) / C). split; [auto_derive; [easy | field; lra] | apply Rgt_not_eq, Rdiv_lt_0_compat; lra].
Qed.

(* At eps = 0 every point is normal, so the mixture of Section V is its last term. *)
Theorem venkatesh_thm5_1_reference :
  refutes Rgt (cover 1000 (Raux.Zfloor ((1 - 0.2) * feedforward_capacity 1000) + 1)) (1 / 2) 8.62679e-1859 0.5.
Proof.
  rewrite (Raux.Zfloor_imp 10997) by (pose proof feedforward_capacity_1000; simpl; lra).
  unfold cover, dichotomy_bound. rewrite binomial_sum_by_scan by lia. compute_integers.
  (* lra is too slow for numbers of 3,000 digits. *)
  split; [apply Rle_not_gt | split; [apply Rminus_le | prove_agreement]]; interval with (i_prec 60).
Qed.

(* If all memories have their don't-cares at the same indexes, a neuron at any other index must retrieve all m. This
   bounds the probability that it can. Taken for granted: with sgn 0 = +1, it separates at most D + 1 dichotomies. *)
Definition aligned_success_bound (n m : Z) := IZR (dichotomy_bound (n - 1) m + 1) / IZR (2 ^ m).

Theorem venkatesh_s6_fixed_dont_cares :
  refutes Rgt (aligned_success_bound 100 (Raux.Zfloor (0.7 * random_capacity 100 0.25))) (1 / 2) 3.82305e-07 0.5.
Proof.
  rewrite (Raux.Zfloor_imp 280) by (unfold random_capacity; simpl; lra).
  unfold aligned_success_bound, dichotomy_bound. rewrite binomial_sum_by_scan by lia. refute.
Qed.
