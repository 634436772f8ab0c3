(* Lemmas on binomialZ, and its evaluation in machine words. Nothing in this file needs trust. *)

From Coq Require Import FunctionalExtensionality.
From Bignums Require Import BigZ.
From Memcap Require Import Finite.
Local Open Scope Z_scope.

Fixpoint pascal (n k : nat) : Z :=
  match n, k with
  | _, O => 1
  | O, _ => 0
  | S m, S j => pascal m j + pascal m k
  end.

Lemma pascal_0 n : pascal n 0 = 1.
Proof. now destruct n. Qed.

Lemma pascal_above n : forall k, (n < k)%nat -> pascal n k = 0.
Proof. induction n as [|n IH]; intros [|k] L; cbn; rewrite ?IH; lia. Qed.

Lemma pascal_ratio n : forall k, pascal n (S k) * (Z.of_nat k + 1) = pascal n k * (Z.of_nat n - Z.of_nat k).
Proof.
  induction n as [|n IH]; intros k; [now destruct k|].
  pose proof (IH k). destruct k as [|k]; cbn [pascal]; [rewrite pascal_0 in * | pose proof (IH k)]; lia.
Qed.

Lemma integers_last a b : a <= b -> integers a b = integers a (b - 1) ++ b :: nil.
Proof.
  intros L. unfold integers. replace (Z.to_nat (b - a + 1)) with (S (Z.to_nat (b - 1 - a + 1))) by lia.
  rewrite seq_S, map_app. cbn [map]. do 2 f_equal. lia.
Qed.

Lemma productZ_first a b : a <= b -> productZ a b = a * productZ (a + 1) b.
Proof.
  intros L. unfold productZ, integers. replace (Z.to_nat (b - a + 1)) with (S (Z.to_nat (b - (a + 1) + 1))) by lia.
  cbn [seq map fold_right]. rewrite <- seq_shift, map_map. f_equal; [lia|]. f_equal. apply map_ext. intros. lia.
Qed.

Lemma productZ_last a b : a <= b -> productZ a b = productZ a (b - 1) * b.
Proof.
  intros L. unfold productZ. rewrite integers_last by easy.
  induction (integers a (b - 1)) as [|x l IH]; cbn [app fold_right]; rewrite ?IH; ring.
Qed.

Lemma binomialZ_pascal n k : binomialZ (Z.of_nat n) (Z.of_nat k) = pascal n k.
Proof.
  unfold binomialZ. rewrite (proj2 (Z.leb_le 0 _)) by lia. cbn [andb].
  destruct (Z.leb_spec (Z.of_nat k) (Z.of_nat n)) as [_|L]; [|rewrite pascal_above; lia].
  enough (0 < productZ 1 (Z.of_nat k) /\
    productZ (Z.of_nat n - Z.of_nat k + 1) (Z.of_nat n) = pascal n k * productZ 1 (Z.of_nat k)) as [P ->]
    by (apply Z.div_mul; lia).
  induction k as [|k [P IH]].
  - rewrite pascal_0. unfold productZ at 2, integers. now replace (Z.to_nat _) with O by lia.
  - rewrite (productZ_last 1), (productZ_first (_ + 1)) by lia. replace (Z.of_nat (S k) - 1) with (Z.of_nat k) by lia.
    replace (Z.of_nat n - Z.of_nat (S k) + 1) with (Z.of_nat n - Z.of_nat k) by lia. rewrite IH, Nat2Z.inj_succ.
    pose proof (f_equal (Z.mul (productZ 1 (Z.of_nat k))) (pascal_ratio n k)). lia.
Qed.

Lemma binomialZ_C n k : (k <= n)%nat -> IZR (binomialZ (Z.of_nat n) (Z.of_nat k)) = Binomial.C n k.
Proof.
  rewrite binomialZ_pascal. induction k as [|k IH]; intros L.
  - rewrite pascal_0. unfold Binomial.C. rewrite Nat.sub_0_r. simpl. field. apply INR_fact_neq_0.
  - rewrite pascal_step3, <- IH, minus_INR, S_INR by lia. pose proof (pos_INR k).
    pose proof (f_equal IZR (pascal_ratio n k)) as E. rewrite !mult_IZR, plus_IZR, minus_IZR, <- !INR_IZR_INZ in E.
    apply (Rmult_eq_reg_r (INR k + 1)); [rewrite E; field|]; lra.
Qed.

Fixpoint pascal_sum (n k : nat) : Z := match k with O => 0 | S j => pascal n j + pascal_sum n j end.

Lemma pascal_sum_eq n k : sum_over (integers 0 (Z.of_nat k - 1)) (binomialZ (Z.of_nat n)) = pascal_sum n k.
Proof.
  unfold sum_over. induction k as [|k IH]; [easy|]. replace (Z.of_nat (S k) - 1) with (Z.of_nat k) by lia.
  rewrite integers_last, fold_left_app, IH by lia. cbn. now rewrite binomialZ_pascal.
Qed.

(* Chernoff's bound on the upper tail, for any t >= 1. *)
Lemma pascal_tail t n : (1 <= t -> forall k, 0 <= (2 ^ n - IZR (pascal_sum n k)) * t ^ k <= (1 + t) ^ n)%R.
Proof.
  intros T. induction n as [|n IH]; intros [|k].
  - simpl. lra.
  - replace (pascal_sum 0 (S k)) with 1 by (induction k; cbn in *; lia). simpl. lra.
  - specialize (IH O). simpl in *. nra.
  - replace (pascal_sum (S n) (S k)) with (pascal_sum n k + pascal_sum n (S k))
      by (induction k; cbn [pascal_sum pascal] in *; rewrite ?pascal_0; lia).
    rewrite plus_IZR. pose proof (IH k). pose proof (IH (S k)). cbn [pow] in *. nra.
Qed.

(* k, C(n, k) and the sum of C(n, i) over i < k. *)
Fixpoint scan_row (n : bigZ) (k : nat) : bigZ * bigZ * bigZ :=
  match k with
  | O => (0, 1, 0)%bigZ
  | S j => let '(i, c, s) := scan_row n j in (i + 1, c * (n - i) / (i + 1), c + s)%bigZ
  end.

Lemma scan_row_eq n k : let '(i, c, s) := scan_row (BigZ.of_Z (Z.of_nat n)) k in
  BigZ.to_Z i = Z.of_nat k /\ BigZ.to_Z c = pascal n k /\ BigZ.to_Z s = pascal_sum n k.
Proof.
  induction k as [|k IH]; [now rewrite pascal_0|]. cbn [scan_row pascal_sum].
  destruct scan_row as [[i c] s], IH as (I & C & S).
  rewrite BigZ.spec_div, BigZ.spec_mul, BigZ.spec_sub, !BigZ.spec_add, BigZ.spec_of_Z, I, C, S, <- pascal_ratio.
  change (BigZ.to_Z 1) with 1. rewrite Z.div_mul; lia.
Qed.

Lemma binomialZ_by_scan : binomialZ = fun n k =>
  if (0 <=? k) && (k <=? n) then BigZ.to_Z (snd (fst (scan_row (BigZ.of_Z n) (Z.to_nat k)))) else 0.
Proof.
  extensionality n. extensionality k. destruct andb eqn:L; [|unfold binomialZ; now rewrite L].
  pose proof (scan_row_eq (Z.to_nat n) (Z.to_nat k)) as E.
  rewrite <- binomialZ_pascal, !Z2Nat.id in E by lia. now destruct scan_row as [[i c] s].
Qed.

Lemma binomial_sum_by_scan n k : 0 <= n -> 0 <= k ->
  sum_over (integers 0 (k - 1)) (binomialZ n) = BigZ.to_Z (snd (scan_row (BigZ.of_Z n) (Z.to_nat k))).
Proof.
  intros N K. pose proof (scan_row_eq (Z.to_nat n) (Z.to_nat k)) as E.
  rewrite <- pascal_sum_eq, !Z2Nat.id in E by easy. now destruct scan_row as [[i c] s].
Qed.

(* C(n, k) and k, for count values of k. *)
Fixpoint row_from (n : Z) (count : nat) (c k : Z) : distribution Z :=
  match count with
  | O => nil
  | S rest => (c, k) :: row_from n rest ((n - k) * c / (k + 1)) (k + 1)
  end.

Lemma binomial_distribution_by_row n : 0 <= n -> binomial_distribution n 1 1 = row_from n (Z.to_nat (n + 1)) 1 0.
Proof.
  intros [m ->]%Z_of_nat_complete. unfold binomial_distribution, integers. rewrite map_map, Z.sub_0_r.
  transitivity (map (fun k => (pascal m k, Z.of_nat k)) (seq 0 (Z.to_nat (Z.of_nat m + 1)))).
  - apply map_ext_in. intros k K%in_seq. now rewrite Z.add_0_l, !Z.pow_1_l, !Z.mul_1_r, binomialZ_pascal by lia.
  - generalize (Z.to_nat (Z.of_nat m + 1)). intros count. rewrite <- (pascal_0 m). change 0 with (Z.of_nat 0).
    generalize O. induction count as [|count IH]; intros k; [easy|]. cbn [seq map row_from].
    now rewrite IH, Z.mul_comm, <- pascal_ratio, Z.div_mul, Nat2Z.inj_succ by lia.
Qed.
