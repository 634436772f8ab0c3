(* A threshold neuron with real weights (Venkatesh, Section II-A), and a decision procedure for separability. *)

From Coq Require Import FunctionalExtensionality.
From Memcap Require Import Finite.

(* tie is the output at 0. The paper's is 1. Strict separation is tie = 0, which equals no label. *)
Definition threshold (tie : Z) (x : R) : Z := if Rlt_dec 0 x then 1 else if Rlt_dec x 0 then -1 else tie.

Definition neuron (tie : Z) (weights : list R) (input : vector) : Z :=
  threshold tie (total (combine weights input) (fun p => fst p * IZR (snd p))).

(* The truth value of a proposition, by an axiom of Coq's real numbers. *)
Definition holds (P : Prop) : bool := if ClassicalDedekindReals.sig_not_dec P then true else false.

Definition separable tie (points : list vector) (labels : vector) :=
  holds (exists weights, map (neuron tie weights) points = labels).

(* Nothing below needs trust. On the axes and diagonals of the plane, integer weights in [-2, 2] suffice. *)

Lemma holds_eq P b : (P <-> b = true) -> holds P = b.
Proof. unfold holds. destruct ClassicalDedekindReals.sig_not_dec, b; intuition congruence. Qed.

Definition integer_neuron (tie : Z) (weights input : vector) : Z :=
  let x := dot weights input in if (x =? 0)%Z then tie else Z.sgn x.

Definition integer_weights := tuples 2 (integers (-2) 2).

Definition on_axis_or_diagonal (input : vector) :=
  match input with
  | [_] => true
  | [x; y] => (x =? 0) || (y =? 0) || (x =? y) || (x =? - y)
  | _ => false
  end%Z.

Definition same_sign (r s : R) := r < 0 /\ s < 0 \/ r = 0 /\ s = 0 \/ 0 < r /\ 0 < s.

Lemma same_sign_scale x r s r' s' : same_sign r s -> r' = r * x -> s' = s * x -> same_sign r' s'.
Proof.
  intros S -> ->. destruct (Rtotal_order x 0) as [X|[X|X]], S as [S|[S|S]];
    solve [left; split; nra | right; left; split; nra | right; right; split; nra].
Qed.

Lemma threshold_integer tie r z : same_sign r (IZR z) -> threshold tie r = if (z =? 0)%Z then tie else Z.sgn z.
Proof.
  unfold threshold. intros [[A B]|[[A B]|[A B]]]; first [apply lt_IZR in B | apply eq_IZR in B];
    repeat destruct Rlt_dec; try lra; now destruct z.
Qed.

Lemma same_signs a b : exists p q, In [p; q] integer_weights /\
  same_sign a (IZR p) /\ same_sign b (IZR q) /\ same_sign (a + b) (IZR p + IZR q) /\ same_sign (a - b) (IZR p - IZR q).
Proof.
  exists (threshold 0 a * if Rlt_dec (Rabs b) (Rabs a) then 2 else 1)%Z.
  exists (threshold 0 b * if Rlt_dec (Rabs a) (Rabs b) then 2 else 1)%Z.
  unfold threshold, same_sign, Rabs.
  repeat destruct Rcase_abs; repeat (destruct Rlt_dec; try (exfalso; lra));
    (split; [cbv; auto 30 | cbn; repeat split; lra]).
Qed.

Lemma integer_weights_suffice tie w : exists z, In z integer_weights /\
  forall u, on_axis_or_diagonal u = true -> integer_neuron tie z u = neuron tie w u.
Proof.
  destruct (same_signs (nth 0 w 0) (nth 1 w 0)) as (p & q & I & A & B & S & D).
  exists [p; q]. split; [exact I|]. intros u U. symmetry. apply threshold_integer.
  replace (total _ _) with (nth 0 w 0 * IZR (nth 0 u 0%Z) + nth 1 w 0 * IZR (nth 1 u 0%Z))
    by (destruct u as [|x [|y [|]]]; try easy; destruct w as [|a [|b [|]]]; cbn; ring).
  destruct u as [|x [|y [|]]]; try easy; cbn in U |- *; rewrite !plus_IZR, !mult_IZR.
  - apply (same_sign_scale (IZR x) _ _ _ _ A); ring.
  - rewrite !orb_true_iff, !Z.eqb_eq in U. destruct U as [[[-> | ->] | ->] | ->]; rewrite ?opp_IZR.
    + apply (same_sign_scale (IZR y) _ _ _ _ B); ring.
    + apply (same_sign_scale (IZR x) _ _ _ _ A); ring.
    + apply (same_sign_scale (IZR y) _ _ _ _ S); ring.
    + apply (same_sign_scale (- IZR y) _ _ _ _ D); ring.
Qed.

Lemma integer_neuron_eq tie z u : integer_neuron tie z u = neuron tie (map IZR z) u.
Proof.
  symmetry. apply threshold_integer. replace (total _ _) with (IZR (dot z u)); [unfold same_sign; lra|].
  unfold dot, sum_over. rewrite <- Rplus_0_r. generalize 0%Z. revert u.
  induction z as [|a z IH]; intros [|x u] s; cbn; try ring. rewrite IH, plus_IZR, mult_IZR. unfold total. ring.
Qed.

Lemma vector_eqb_eq x y : vector_eqb x y = true <-> x = y.
Proof. now destruct (vector_eqb_spec x y). Qed.

Lemma separable_by_search : separable = fun tie points labels =>
  if forallb on_axis_or_diagonal points
  then existsb (fun z => vector_eqb (map (integer_neuron tie z) points) labels) integer_weights
  else separable tie points labels.
Proof.
  extensionality tie. extensionality points. extensionality labels. destruct forallb eqn:F; [|easy].
  rewrite forallb_forall in F. apply holds_eq. rewrite existsb_exists. setoid_rewrite vector_eqb_eq. split.
  - intros [w <-]. destruct (integer_weights_suffice tie w) as (z & I & E). exists z.
    split; [exact I|]. apply map_ext_in. intros u U. now apply E, F.
  - intros (y & _ & <-). exists (map IZR y). apply map_ext. intros u. now rewrite integer_neuron_eq.
Qed.
