(* Signs. *)

Definition xlnx u := u * ln u.

Lemma mul_sign a b : (0 < a -> 0 < b -> 0 < a * b) /\ (0 < a -> b < 0 -> a * b < 0) /\
  (a < 0 -> 0 < b -> a * b < 0) /\ (a < 0 -> b < 0 -> 0 < a * b) /\ (a = 0 \/ b = 0 -> a * b = 0).
Proof. repeat split; intros; nra. Qed.

Lemma inv_sign a : (0 < a -> 0 < / a) /\ (a < 0 -> / a < 0).
Proof. split; [apply Rinv_0_lt_compat | apply Rinv_lt_0_compat]. Qed.

Lemma even_sign a n : (a = 0 -> a ^ (2 * S n) = 0) /\ (a <> 0 -> 0 < a ^ (2 * S n)).
Proof. rewrite pow_mult. split; [intros ->; simpl; lra | intros; apply pow_lt; nra]. Qed.

Lemma odd_sign a n : (0 < a -> 0 < a ^ S (2 * n)) /\ (a < 0 -> a ^ S (2 * n) < 0) /\ (a = 0 -> a ^ S (2 * n) = 0).
Proof.
  cbn [pow]. rewrite pow_mult. pose proof (pow_lt (a ^ 2) n) as P. repeat split; intros; [lapply P | lapply P |]; nra.
Qed.

(* g keeps the order of a and b. *)
Definition keeps_order (g : R -> R) a b := (a < b -> g a < g b) /\ (b < a -> g b < g a) /\ (a = b -> g a = g b).

Lemma exp_order a b : keeps_order exp a b.
Proof. repeat split; try apply exp_increasing. now intros ->. Qed.

Lemma ln_order a b : a > 0 -> b > 0 -> keeps_order ln a b.
Proof. intros. repeat split; try now apply ln_increasing. now intros ->. Qed.

Lemma ln_sign a : a > 0 -> (a < 1 -> ln a < 0) /\ (1 < a -> 0 < ln a) /\ (a = 1 -> ln a = 0).
Proof. intros P. rewrite <- ln_1. apply ln_order; lra. Qed.

Lemma xlnx_sign a : a >= 0 ->
  (a <= 1 -> xlnx a <= 0) /\ (1 < a -> 0 < xlnx a) /\ (a = 0 \/ a = 1 -> xlnx a = 0).
Proof. unfold xlnx. intros [P| ->]; [pose proof (ln_sign a P); pose proof (mul_sign a (ln a))|]; lra. Qed.

Lemma pow_order n a b : a >= 0 -> b >= 0 -> keeps_order (fun x => x ^ S n) a b.
Proof.
  assert (L : forall x y, x >= 0 -> x < y -> x ^ S n < y ^ S n).
  { intros x y X Y. pose proof (pow_incr x y n ltac:(lra)). pose proof (pow_lt y n ltac:(lra)). simpl. nra. }
  intros. repeat split; try now apply L. now intros ->.
Qed.

Lemma inv_order a b : a > 0 /\ b > 0 \/ a < 0 /\ b < 0 -> keeps_order (fun x => - / x) a b.
Proof. intros. repeat split; try now intros ->. all: intros; apply Ropp_lt_contravar, Rinv_lt_contravar; nra. Qed.

(* Roots: power a (1 / q), for q = n + 1. *)

Notation root n a := (power a (1 / IZR (Z.of_nat (S n)))) (only parsing).

Lemma power_rational p n a : a >= 0 -> let y := power a (IZR (Z.of_nat (S p)) / IZR (Z.of_nat (S n))) in
  y >= 0 /\ y ^ S n = a ^ S p.
Proof.
  rewrite <- !INR_IZR_INZ. pose proof (lt_0_INR _ (Nat.lt_0_succ p)). pose proof (lt_0_INR _ (Nat.lt_0_succ n)).
  intros [P| ->]; cbv zeta.
  - rewrite power_positive by easy. split; [left; apply exp_pos|].
    rewrite <- !Rpower_pow by (easy || apply exp_pos). unfold Rpower. rewrite ln_exp. f_equal. field. lra.
  - rewrite power_zero by now apply Rdiv_lt_0_compat. simpl. lra.
Qed.

Lemma power_eq p n a y : a >= 0 -> y >= 0 -> y ^ S n = a ^ S p ->
  power a (IZR (Z.of_nat (S p)) / IZR (Z.of_nat (S n))) = y.
Proof. intros A Y E. destruct (power_rational p n a A) as [P Q]. destruct (pow_order n _ _ P Y). lra. Qed.

Lemma root_pow n a : a >= 0 -> root n a ^ S n = a.
Proof. intros A. rewrite <- (pow_1 a) at 2. apply (power_rational 0 n a A). Qed.

Lemma root_order n a b : a >= 0 -> b >= 0 -> keeps_order (fun x => root n x) a b.
Proof.
  intros A B. pose proof (pow_order n _ _ (proj1 (power_rational 0 n a A)) (proj1 (power_rational 0 n b B))) as O.
  unfold keeps_order in *. change (IZR (Z.of_nat 1)) with 1 in O. rewrite !root_pow in O by easy. lra.
Qed.

Lemma root_sign n a : a >= 0 -> (a = 0 -> root n a = 0) /\ (0 < a -> 0 < root n a) /\
  (a < 1 -> root n a < 1) /\ (1 < a -> 1 < root n a) /\ (a = 1 -> root n a = 1).
Proof.
  intros A. pose proof (root_order n a 0 A ltac:(lra)) as Z. pose proof (root_order n a 1 A ltac:(lra)) as O.
  red in Z, O. assert (root n 0 = 0) by (apply (power_eq 0); simpl; lra).
  assert (root n 1 = 1) by (apply (power_eq 0); rewrite ?pow1; lra). lra.
Qed.

Lemma sqrt_root a : a >= 0 -> sqrt a = power a (1 / 2).
Proof. intros A. symmetry. apply (power_eq 0 1); [easy | apply Rle_ge, sqrt_pos | rewrite pow2_sqrt; lra]. Qed.

Lemma power_opposite a b : a > 0 -> power a b = / power a (- b) ^ 1.
Proof. intros. rewrite !power_positive, pow_1, <- exp_Ropp by easy. f_equal. lra. Qed.

(* Normal forms. *)

Lemma inv_eq n a b : a * b = 1 -> / a ^ n = b ^ n.
Proof. intros. assert (a <> 0) by nra. rewrite <- pow_inv. f_equal. apply (Rmult_eq_reg_l a); [field_simplify|]; lra. Qed.

Lemma div_eq a b : a / b = a * / b ^ 1.
Proof. now rewrite pow_1. Qed.

Lemma ln_eq a b : exp b = a -> ln a = b.
Proof. intros <-. apply ln_exp. Qed.

Lemma exp_step k v w s r : exp v = s -> exp w = r -> exp (IZR k * v + w) = powerRZ s k * r.
Proof. intros <- <-. rewrite exp_plus, powerRZ_Rpower by apply exp_pos. unfold Rpower. now rewrite ln_exp. Qed.

Lemma min_eq a b : Rmin a b = (a + b - Rabs (a - b)) / 2.
Proof. unfold Rmin. destruct Rle_dec; split_Rabs; lra. Qed.

Lemma max_eq a b : Rmax a b = (a + b + Rabs (a - b)) / 2.
Proof. unfold Rmax. destruct Rle_dec; split_Rabs; lra. Qed.

Lemma Hb_eq p : Hb p = - (xlnx p + xlnx (1 - p)) / ln 2.
Proof. unfold Hb, xlnx, log2. lra. Qed.

(* Integers. *)

Lemma integer_literal n : is_integer (IZR n).
Proof. unfold is_integer, floor. now rewrite Raux.Zfloor_IZR. Qed.

Lemma integer_add {a b} : is_integer a -> is_integer b -> is_integer (a + b).
Proof. intros <- <-. unfold floor. rewrite <- plus_IZR. apply integer_literal. Qed.

Lemma integer_mul {a b} : is_integer a -> is_integer b -> is_integer (a * b).
Proof. intros <- <-. unfold floor. rewrite <- mult_IZR. apply integer_literal. Qed.

Lemma integer_pow {a} n : is_integer a -> is_integer (a ^ n).
Proof. intros <-. unfold floor. rewrite pow_IZR. apply integer_literal. Qed.

Lemma integer_gap a : is_integer a -> a <= -1 \/ a = 0 \/ 1 <= a.
Proof.
  intros <-. unfold floor. destruct (Z.lt_trichotomy (Raux.Zfloor a) 0) as [L|[->|G]]; [left | auto | right; right];
  apply IZR_le; lia.
Qed.
