(* The constant kappa of Theorem 4.4, and the bound of Section VI that takes it to be at most 505. *)

From Coquelicot Require Import Coquelicot.
From Memcap Require Import Finite Root.

(* The binary entropy in nats (Lemma 3.1). *)
Definition H (c : R) := - c * ln c - (1 - c) * ln (1 - c).

(* The left side of equation (5). Its right side is ln 2. *)
Definition equation5 (eps k : R) := H ((1 - 2 * eps) / (2 * k)) + H eps.

Definition kappa (eps : R) := root (fun k => 1 <= k) (equation5 eps) (ln 2).

(* The root at which the argument of H lies in (1/2, 1). *)
Definition second_kappa (eps : R) := root (fun k => 1 / 2 - eps < k < 1 - 2 * eps) (equation5 eps) (ln 2).

Lemma equation5_slope eps k : 0 < 1 / 2 - eps < k -> k <> 1 - 2 * eps -> has_nonzero_slope (equation5 eps) k.
Proof.
  intros K N. set (x := (1 - 2 * eps) / (2 * k)).
  assert (E : x * (2 * k) = 1 - 2 * eps) by (unfold x; field; lra).
  assert (X : 0 < x < 1) by nra.
  exists ((ln x - ln (1 - x)) * (x * / k)). split.
  - unfold equation5, H. auto_derive; change ((1 - 2 * eps) * / (2 * k)) with x; [repeat split; lra|].
    change (1 + - x) with (1 - x). generalize (ln x) (ln (1 - x)). intros a b. unfold x. field. lra.
  - repeat apply Rmult_integral_contrapositive_currified; try apply Rinv_neq_0_compat; try lra.
    intros L. apply Rminus_diag_uniq, ln_inv in L; nra.
Qed.

Ltac enclose_kappa := apply root_between;
  [red; intros; lra | intros; apply equation5_slope; lra | lra | lra | lra |
   unfold equation5, H; constructor; split; interval with (i_prec 70)].

Theorem venkatesh_thm4_4_kappa_505 : refutes Rle (kappa 0.49) 505 600.07 505.
Proof. assert (600.0703 <= kappa 0.49 <= 600.0705) by enclose_kappa. refute. Qed.

Theorem venkatesh_eq5_unique : refutes eq (second_kappa 0.001) (kappa 0.001) 0.886646 1.14134.
Proof.
  assert (0.886645 <= second_kappa 0.001 <= 0.886647) by enclose_kappa.
  assert (1.141339 <= kappa 0.001 <= 1.141341) by enclose_kappa. refute.
Qed.

(* The fraction of wrong bits after one step of the outer-product rule, with load * n memories: the field has mean n
   and variance load * n^2. Taken for granted: as n grows, the field is normal, and every memory has this fraction. *)
Definition outer_product_error (load : R) := Phi (- 1 / sqrt load).

(* The memories per neuron at which the fraction of errors is eps. *)
Definition reached_load (error : R -> R) (eps : R) := root (fun load => 0 < load) error eps.

Lemma Phi_slope x : is_derive Phi x (exp (- x ^ 2 / 2) / sqrt (2 * PI)).
Proof.
  assert (C : forall t, continuous (fun t => exp (- t ^ 2 / 2)) t).
  { intros t. apply (ex_derive_continuous (fun t => exp (- t ^ 2 / 2))). now auto_derive. }
  unfold Phi. auto_derive; [|simpl; unfold Rdiv; ring]. repeat split.
  - now apply (ex_RInt_continuous (fun t => exp (- t ^ 2 / 2))).
  - apply filter_forall. intros t. apply continuity_pt_filterlim, C.
Qed.

Lemma error_slope a b mean variance x : 0 < b -> 0 < mean -> 0 < variance -> 0 < x ->
  has_nonzero_slope (fun load => a + b * Phi (- mean / sqrt (variance * load))) x.
Proof.
  intros B M V X. assert (P : 0 < variance * x) by nra. pose proof (sqrt_lt_R0 _ P) as S.
  set (s := sqrt (variance * x)) in *.
  exists (b * mean * variance / (2 * s ^ 3) * Derive Phi (- mean / s)). split.
  - auto_derive; fold s; [repeat split; try lra; eexists; apply Phi_slope|].
    change (Derive _ (- mean * / s)) with (Derive Phi (- mean / s)). field. lra.
  - rewrite (is_derive_unique _ _ _ (Phi_slope _)). apply Rgt_not_eq.
    assert (0 < sqrt (2 * PI)) by interval.
    repeat first [assumption | apply exp_pos | apply Rmult_lt_0_compat | apply Rinv_0_lt_compat | lra].
Qed.

Lemma outer_product_slope x : 0 < x -> has_nonzero_slope outer_product_error x.
Proof.
  intros X. destruct (error_slope 0 1 1 1 x) as (s & D & N); try lra. exists s. split; [|exact N].
  revert D. apply is_derive_ext. intros t. now rewrite !Rmult_1_l, Rplus_0_l.
Qed.

Ltac enclose_load slope := apply root_between;
  [red; intros; lra | intros; apply slope; lra | lra | lra | lra |
   unfold outer_product_error, Phi; left; split; integral with (i_prec 70)].

(* The gain is the load over the error-free load, 2. *)
Theorem venkatesh_s6_gain_505 :
  refutes Rle (reached_load outer_product_error 0.4997 / 2) (505 / (1 - 2 * 0.4997)) 884194 841667.
Proof.
  assert (1768387 <= reached_load outer_product_error 0.4997 <= 1768389) by enclose_load outer_product_slope.
  refute.
Qed.
