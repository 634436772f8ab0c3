(* Witnesses against Mumme's worked designs, and against the statements on limits. *)

From Coquelicot Require Import Coquelicot.
From Memcap Require Import Associator LongSum.

(* p_G when the input is a prototype. The numerator counts the targets g in {1, -1} whose field has the sign g.
   Reduction: by (2.25) the field is n_I g plus a crosstalk that is independent of g, and is the sum of (M - 1) n_I
   independent uniform signs. *)
Definition correct_count (input_count crosstalk : Z) :=
  sum_over [1; -1]%Z (fun g => Z.b2z (sgn (input_count * g + crosstalk) =? g))%Z.
Definition bit_accuracy (input_count item_count : Z) :=
  sign_sum_mean (Z.to_nat ((item_count - 1) * input_count)) (correct_count input_count) / 2.

(* A test of this reduction, at a size that can be enumerated in full. *)
Lemma bit_accuracy_matches_enumeration :
  bit_accuracy 2 3 = probability (classifier 2 1 3 1 0) (fun '(field, target) => sgn field =? target)%Z.
Proof.
  unfold bit_accuracy, sign_sum_mean, probability, Binomial.C. change (Z.to_nat _) with 4%nat.
  cbn [sum_f_R0]. rewrite !INR_IZR_INZ. compute_integers. lra.
Qed.

Lemma correct_count_range n s : (0 <= correct_count n s <= 2)%Z.
Proof. unfold correct_count, sum_over. cbn [fold_left]. do 2 destruct Z.eqb; easy. Qed.

(* Sections 4.2.5 and 4.2.6: p_G >= 3/4 for M = 50000, with n_I = 5700 and with n_I = 1156. *)
Theorem mumme_s4_2_5_example_performance : refutes Rge (bit_accuracy 5700 50000) (3 / 4) 0.632184 0.75.
Proof. unfold bit_accuracy. enclose_mean 75000%Z ltac:(apply correct_count_range). refute. Qed.

Theorem mumme_s4_2_6_example_performance : refutes Rge (bit_accuracy 1156 50000) (3 / 4) 0.560428 0.75.
Proof. unfold bit_accuracy. enclose_mean 33000%Z ltac:(apply correct_count_range). refute. Qed.

(* The limit of f(M) over the integers M. The lemmas before each theorem show that it exists. *)
Definition limit (f : R -> R) : R := real (Lim_seq (fun M => f (INR M))).

Lemma squeeze_limit (f g : R -> R) (l c : R) :
  is_lim_seq (fun M => g (INR M)) p_infty -> (forall M, 2 <= M -> l <= f M <= l + c * / g M) ->
  is_lim_seq (fun M => f (INR M)) l.
Proof.
  intros G B. apply (is_lim_seq_le_le_loc (fun _ => l) _ (fun M => l + c * / g (INR M))).
  - exists 2%nat. intros M L. apply B, (le_INR 2), L.
  - apply is_lim_seq_const.
  - replace (Finite l) with (Finite (l + c * 0)) by (f_equal; ring).
    apply is_lim_seq_plus', is_lim_seq_mult'; try apply is_lim_seq_const. now apply (is_lim_seq_inv _ p_infty).
Qed.

(* Section 3.4.3: log2 M - log2 (M - 1) is about 1/M, so that M times it tends to 1. *)
Definition scaled_crossover M := M * (log2 M - log2 (M - 1)).

Lemma scaled_crossover_converges : is_lim_seq (fun M => scaled_crossover (INR M)) (/ ln 2).
Proof.
  apply (squeeze_limit _ (fun M => M) _ (2 / ln 2)); [apply is_lim_seq_INR|]. intros M L.
  assert (tangent : forall x y, 0 < x -> 0 < y -> y * (ln x - ln y) <= x - y).
  { intros x y X Y. pose proof (exp_ineq1_le (ln x + - ln y)) as E. rewrite exp_plus, exp_Ropp, !exp_ln in E by easy.
    apply (Rmult_le_compat_l y) in E; [|lra]. replace (y * (x * / y)) with x in E by (field; lra). lra. }
  pose proof (tangent M (M - 1) ltac:(lra) ltac:(lra)). pose proof (tangent (M - 1) M ltac:(lra) ltac:(lra)).
  pose proof (Rinv_0_lt_compat _ ln2_positive). unfold scaled_crossover, log2, Rdiv.
  assert (M * (ln M - ln (M - 1)) <= 1 + 2 * / M).
  { apply (Rmult_le_reg_l M); [lra|]. replace (M * (1 + 2 * / M)) with (M + 2) by (field; lra). nra. }
  nra.
Qed.

Theorem mumme_s3_4_3_crossover : refutes eq (limit scaled_crossover) 1 1.4427 1.
Proof. unfold limit. rewrite (is_lim_seq_unique _ _ scaled_crossover_converges). cbn [real]. refute. Qed.

(* Section 5.6.4: tau, mu and L tend to 1, along the small-alpha designs (5.58) and (5.54) with K = 50. *)
Definition design_inputs M := ceil (20 * M / 50).
Definition design_outputs M := ceil (PI / 2 * 50 * ln M).

(* H(W) by (4.2), L by (5.61), and tau = T L by (5.60) and mu by (5.66) for an input and an output of so many bits. *)
Definition design_entropy M := design_inputs M * design_outputs M * log2 M / 2.
Definition load M := M * log2 M / design_entropy M.
Definition throughput_merit M input_bits output_bits := output_bits / input_bits * load M.
Definition retrievable_fraction M output_bits := M * output_bits / design_entropy M.

(* The greatest of the three, at the values that favour the conjecture most: an output carries at most the n_O bits of
   its prototype, and by (5.1) an input needs at least log2 M bits. *)
Definition best_merit M :=
  Rmax (throughput_merit M (log2 M) (design_outputs M)) (Rmax (retrievable_fraction M (design_outputs M)) (load M)).

Lemma best_merit_converges : is_lim_seq (fun M => best_merit (INR M)) 0.
Proof.
  apply (squeeze_limit _ ln _ (5 * ln 2)).
  { apply (is_lim_comp_seq ln INR p_infty); [apply is_lim_ln_p | now exists O | apply is_lim_seq_INR]. }
  intros M L. pose proof ln2_positive.
  assert (ceil_ge : forall x, x <= ceil x) by (intros x; generalize (Raux.Zfloor_lb (- x)); unfold ceil, floor; lra).
  assert (0 < ln M) by (rewrite <- ln_1; apply ln_increasing; lra).
  assert (0 < log2 M) by now apply Rdiv_lt_0_compat.
  assert (20 * M / 50 <= design_inputs M) by apply ceil_ge.
  assert (log2 M <= design_outputs M).
  { eapply Rle_trans, ceil_ge. assert (/ ln 2 <= PI / 2 * 50) by interval. unfold log2, Rdiv in *. nra. }
  assert (0 < design_entropy M) by (apply Rdiv_lt_0_compat; [apply Rmult_lt_0_compat|]; nra).
  assert (0 <= load M <= retrievable_fraction M (design_outputs M)).
  { split; [apply Rdiv_le_0_compat | apply Rmult_le_compat_r; [apply Rlt_le, Rinv_0_lt_compat|]]; nra. }
  unfold best_merit. replace (throughput_merit _ _ _) with (retrievable_fraction M (design_outputs M))
    by (unfold throughput_merit, retrievable_fraction, load; field; lra).
  rewrite (Rmax_left _ (load M)), Rmax_left by lra. split; [lra|].
  replace (0 + _) with (5 * / log2 M) by (unfold log2; field; lra).
  replace (retrievable_fraction _ _) with (2 * M / design_inputs M * / log2 M)
    by (unfold retrievable_fraction, design_entropy; field; lra).
  apply Rmult_le_compat_r; [now apply Rlt_le, Rinv_0_lt_compat | apply Rle_div_l; lra].
Qed.

Theorem mumme_s5_6_4_linear_near_optimal : refutes eq (limit best_merit) 1 0 1.
Proof. unfold limit. rewrite (is_lim_seq_unique _ _ best_merit_converges). cbn [real]. refute. Qed.
