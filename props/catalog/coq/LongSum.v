(* Means over a sum of hundreds of millions of uniform signs. Only the first definition needs trust. *)

From Memcap Require Import Finite Enclosure.

(* The mean of f(S), where S is the sum of n independent uniform signs. *)
Definition sign_sum_mean (n : nat) (f : Z -> Z) :=
  sum_f_R0 (fun k => Binomial.C n k / 2 ^ n * IZR (f (2 * Z.of_nat k - Z.of_nat n)%Z)) n.

(* For n = 2 nu, the probability of S = 2 j divided by that of S = 0. *)
Definition ratio (nu j : nat) := Binomial.C (nu + nu) (nu + j) / Binomial.C (nu + nu) nu.

Definition partial_sum nu (f : Z -> Z) :=
  sum_f_R0 (fun j => ratio nu j * IZR (f (2 * Z.of_nat j) + f (- (2 * Z.of_nat j)))%Z).

Lemma C_positive n k : 0 < Binomial.C n k.
Proof. apply Rdiv_lt_0_compat; [|apply Rmult_lt_0_compat]; apply INR_fact_lt_0. Qed.

Lemma ratio_positive nu j : 0 < ratio nu j.
Proof. apply Rdiv_lt_0_compat; apply C_positive. Qed.

Lemma ratio_0 nu : ratio nu 0 = 1.
Proof. unfold ratio. rewrite Nat.add_0_r. field. apply Rgt_not_eq, C_positive. Qed.

Lemma ratio_S nu j : (j < nu)%nat ->
  ratio nu (S j) = ratio nu j * (IZR (Z.of_nat nu - Z.of_nat j) / IZR (Z.of_nat nu + Z.of_nat (S j))).
Proof.
  intros. unfold ratio. rewrite Nat.add_succ_r, pascal_step3, !INR_IZR_INZ by lia.
  replace (Z.of_nat (nu + nu - (nu + j))) with (Z.of_nat nu - Z.of_nat j)%Z by lia.
  replace (Z.of_nat (S (nu + j))) with (Z.of_nat nu + Z.of_nat (S j))%Z by lia. unfold Rdiv. ring.
Qed.

Lemma ratio_decreases nu j : (j < nu)%nat -> ratio nu (S j) <= ratio nu j.
Proof.
  intros. rewrite ratio_S by easy. pose proof (ratio_positive nu j). set (q := IZR _ / IZR _).
  enough (q <= 1) by nra. apply -> Rcomplements.Rdiv_le_1; [apply IZR_le | apply IZR_lt]; lia.
Qed.

Lemma sum_from_centre nu : forall a : nat -> R,
  sum_f_R0 a (nu + nu) = sum_f_R0 (fun j => a (nu + j)%nat + a (nu - j)%nat) nu - a nu.
Proof.
  induction nu as [|nu IH]; intros a; [simpl; lra|].
  rewrite !tech5, Nat.sub_diag, Nat.add_succ_r, tech5, decomp_sum by lia. cbn [Nat.add pred]. rewrite IH.
  rewrite (sum_eq _ (fun j => a (S (nu + j)) + a (S nu - j)%nat)); [lra|]. intros j J. do 2 f_equal. lia.
Qed.

Lemma mean_from_centre nu f :
  sign_sum_mean (nu + nu) f = Binomial.C (nu + nu) nu / 2 ^ (nu + nu) * (partial_sum nu f nu - IZR (f 0%Z)).
Proof.
  unfold sign_sum_mean, partial_sum. rewrite sum_from_centre, Rmult_minus_distr_l, scal_sum. f_equal.
  - apply sum_eq. intros j J. rewrite (pascal_step1 _ (nu - j)) by lia.
    replace (nu + nu - (nu - j))%nat with (nu + j)%nat by lia.
    replace (2 * Z.of_nat (nu + j) - Z.of_nat (nu + nu))%Z with (2 * Z.of_nat j)%Z by lia.
    replace (2 * Z.of_nat (nu - j) - Z.of_nat (nu + nu))%Z with (- (2 * Z.of_nat j))%Z by lia.
    unfold ratio. rewrite plus_IZR. field. split; [apply pow_nonzero; lra | apply Rgt_not_eq, C_positive].
  - do 3 f_equal. lia.
Qed.

Lemma mean_of_one n : sign_sum_mean n (fun _ => 1%Z) = 1.
Proof.
  transitivity (/ 2 ^ n * (1 + 1) ^ n).
  - rewrite Binomial.binomial, scal_sum. apply sum_eq. intros. rewrite !pow1. unfold Rdiv. ring.
  - apply Rinv_l, pow_nonzero. lra.
Qed.

Lemma mean_as_quotient nu f :
  sign_sum_mean (nu + nu) f = (partial_sum nu f nu - IZR (f 0%Z)) / (partial_sum nu (fun _ => 1%Z) nu - 1).
Proof.
  generalize (mean_of_one (nu + nu)). rewrite !mean_from_centre. intros E.
  apply Rmult_eq_reg_r with (partial_sum nu (fun _ => 1%Z) nu - 1); [|nra].
  rewrite Rmult_assoc, (Rmult_comm (_ - IZR _)), <- Rmult_assoc, E. field. nra.
Qed.

(* The ratios decrease, so the last term that is summed bounds each of the others. *)
Lemma tail_bounds nu f J : (forall s, 0 <= f s <= 2)%Z -> (J <= nu)%nat ->
  0 <= partial_sum nu f nu - partial_sum nu f J <= 4 * IZR (Z.of_nat nu) * ratio nu J.
Proof.
  intros F L. rewrite <- INR_IZR_INZ. pose proof (ratio_positive nu J).
  enough (E : forall k, (J <= k)%nat -> (k <= nu)%nat ->
    ratio nu k <= ratio nu J /\ 0 <= partial_sum nu f k - partial_sum nu f J <= 4 * INR k * ratio nu J) by now apply E.
  induction 1 as [|k K IH]; intros; [pose proof (pos_INR J); nra|].
  specialize (IH ltac:(lia)). pose proof (ratio_decreases nu k ltac:(lia)). pose proof (ratio_positive nu (S k)).
  unfold partial_sum in *. rewrite tech5, S_INR. set (s := (2 * Z.of_nat (S k))%Z).
  assert (0 <= IZR (f s + f (- s)%Z) <= 4) by (generalize (F s) (F (- s)%Z); split; apply IZR_le; lia). nra.
Qed.

(* The index J, and intervals about ratio nu J and partial_sum nu f J. *)
Fixpoint sum_intervals (nu : Z) (f : Z -> Z) (J : nat) : Z * (I.type * I.type) :=
  match J with
  | O => (0, (I.fromZ precision 1, I.fromZ precision (f 0 + f 0)))
  | S k =>
      let '(j, (r, s)) := sum_intervals nu f k in
      let next := Z.succ j in
      let r := I.mul precision r (I.div precision (I.fromZ precision (nu - j)) (I.fromZ precision (nu + next))) in
      (next, (r, I.add precision s (I.mul precision r (I.fromZ precision (f (2 * next) + f (- (2 * next)))))))
  end%Z.

Lemma encloses_sums nu f J : (J <= nu)%nat ->
  let state := sum_intervals (Z.of_nat nu) f J in
  fst state = Z.of_nat J /\ encloses (fst (snd state)) (ratio nu J) /\ encloses (snd (snd state)) (partial_sum nu f J).
Proof.
  unfold partial_sum. induction J as [|J IH]; intros L; cbn [sum_intervals sum_f_R0].
  - rewrite ratio_0, Rmult_1_l. split; [easy | split; apply encloses_IZR].
  - specialize (IH ltac:(lia)). destruct sum_intervals as (j & r & s). cbn [fst snd] in *.
    destruct IH as (-> & R & S). rewrite <- Nat2Z.inj_succ, ratio_S by lia. auto 8 with enclosure.
Qed.

(* Proves a statement on a mean from the terms up to S = 2 J. *)
Lemma mean_by_truncation (nu J n : Z) f (P : R -> Prop) :
  (n = 2 * nu)%Z -> (0 <= J <= nu)%Z -> (forall s, 0 <= f s <= 2)%Z ->
  (forall last head head_of_one tail tail_of_one,
     encloses (fst (snd (sum_intervals nu f (Z.to_nat J)))) last ->
     encloses (snd (snd (sum_intervals nu f (Z.to_nat J)))) head ->
     encloses (snd (snd (sum_intervals nu (fun _ => 1%Z) (Z.to_nat J)))) head_of_one ->
     0 <= tail <= 4 * IZR nu * last -> 0 <= tail_of_one <= 4 * IZR nu * last ->
     P ((head + tail - IZR (f 0%Z)) / (head_of_one + tail_of_one - 1))) ->
  P (sign_sum_mean (Z.to_nat n) f).
Proof.
  intros -> L F H. replace (Z.to_nat (2 * nu)) with (Z.to_nat nu + Z.to_nat nu)%nat by lia.
  assert (K : (Z.to_nat J <= Z.to_nat nu)%nat) by lia.
  destruct (encloses_sums _ f _ K) as (_ & A & B), (encloses_sums _ (fun _ => 1%Z) _ K) as (_ & _ & C).
  pose proof (tail_bounds _ f _ F K) as D. pose proof (tail_bounds _ (fun _ => 1%Z) _ ltac:(cbv beta; lia) K) as E.
  rewrite Z2Nat.id in A, B, C, D, E by lia. specialize (H _ _ _ _ _ A B C D E).
  now rewrite !Rplus_minus, <- mean_as_quotient in H.
Qed.

(* Replaces sign_sum_mean (Z.to_nat n) f in the goal by a quotient of variables with numeric bounds. n must be even,
   the tactic bound_f must prove 0 <= f s <= 2, and 2 J should be at least 8.5 standard deviations. *)
Ltac enclose_mean J bound_f :=
  lazymatch goal with |- context [sign_sum_mean (Z.to_nat ?n) ?f] =>
    let nu := eval vm_compute in (n / 2)%Z in
    pattern (sign_sum_mean (Z.to_nat n) f); apply (mean_by_truncation nu J); [lia | lia | bound_f |];
    intros last head head_of_one tail tail_of_one A B C; enclose A; enclose B; enclose C; clear A B C; intros ? ?;
    assert (0 <= tail <= 1e-5) by lra; assert (0 <= tail_of_one <= 1e-5) by lra
  end.
