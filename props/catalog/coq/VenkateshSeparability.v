(* Counts and probabilities for small networks, in which separability ranges over all real weights. *)

From Memcap Require Import Finite Neuron VenkateshCounts.

Definition dichotomy_count (m : nat) (realised : vector -> bool) :=
  IZR (Z.of_nat (length (filter realised (sign_vectors m)))).

Definition separable_count (points : list vector) := dichotomy_count (length points) (separable 1 points).

Theorem venkatesh_lem3_2 : refutes Rle (separable_count [[-1]; [1]]%Z) (IZR (dichotomy_bound 1 2)) 3 2.
Proof. unfold separable_count, dichotomy_count. rewrite separable_by_search. refute. Qed.

(* In one dimension, all nonzero points are in general position. *)
Theorem venkatesh_lem3_2_equality : refutes eq (separable_count [[1]; [-1]]%Z) (IZR (dichotomy_bound 1 2)) 3 2.
Proof. unfold separable_count, dichotomy_count. rewrite separable_by_search. refute. Qed.

(* P(N, m) of Section III: m uniform vertices of the N-cube, with uniform labels. *)
Definition separation_probability (N m : nat) :=
  probability (independent (uniform (sign_matrices m N)) (uniform (sign_vectors m)))
    (fun '(points, labels) => separable 1 points labels).

Theorem venkatesh_lem3_3_upper_bound : refutes Rle (separation_probability 1 2) (cover 1 2) 0.625 0.5.
Proof. unfold separation_probability, cover. rewrite separable_by_search. refute. Qed.

(* The inputs of neuron i in a network with zero diagonal. *)
Definition neuron_inputs (i : nat) (memories : list vector) := map (fun u => firstn i u ++ skipn (S i) u) memories.

Theorem venkatesh_thm4_4_fixed_targets :
  refutes eq (probability (uniform (sign_matrices 2 2)) (fun u => separable 1 (neuron_inputs 0 u) [-1; -1]%Z))
    (separation_probability (2 - 1) 2) 0.5 0.625.
Proof. unfold separation_probability. rewrite separable_by_search. refute. Qed.

(* The probability that the given neurons all map m uniform memories to independent uniform targets, at eps = 0. *)
Definition hetero_reliability tie (n m : nat) (neurons : list nat) :=
  probability (independent (uniform (sign_matrices m n)) (uniform (sign_matrices m n))) (fun '(memories, targets) =>
    forallb (fun i => separable tie (neuron_inputs i memories) (map (fun v => nth i v 0%Z) targets)) neurons).

Theorem venkatesh_thm4_1_hetero_product :
  refutes eq (hetero_reliability 1 3 2 (seq 0 3)) (hetero_reliability 1 3 2 [O] ^ 3) 0.537109 0.536377.
Proof. unfold hetero_reliability. rewrite separable_by_search. refute. Qed.

(* That witness has the paper's sgn 0 = +1. The identity also fails with strict separation. *)
Lemma hetero_product_strict :
  hetero_reliability 0 3 2 (seq 0 3) = 13 / 32 /\ hetero_reliability 0 3 2 [O] ^ 3 = 27 / 64.
Proof. unfold hetero_reliability, probability. rewrite separable_by_search. compute_integers. lra. Qed.

(* Section V. *)

(* A network with one hidden neuron and one output neuron gives the labels. *)
Definition chain_separable (points : list vector) (labels : vector) :=
  holds (exists first second, map (fun u => neuron 1 second [neuron 1 first u]) points = labels).

Definition layer_product (layers : list Z) (m : Z) :=
  IZR (fold_right Z.mul 1%Z (zip_with (fun inputs outputs => dichotomy_bound inputs m ^ outputs)%Z layers (tl layers))).

Lemma chain_separable_by_search points : forallb on_axis_or_diagonal points = true -> forall labels,
  chain_separable points labels = existsb (fun '(y, z) =>
    vector_eqb (map (fun u => integer_neuron 1 z [integer_neuron 1 y u]) points) labels)
    (list_prod integer_weights integer_weights).
Proof.
  rewrite forallb_forall. intros F labels. apply holds_eq. rewrite existsb_exists. split.
  - intros (v & w & <-).
    destruct (integer_weights_suffice 1 v) as (y & Y & V), (integer_weights_suffice 1 w) as (z & Z & W).
    exists (y, z). split; [now apply in_prod|]. apply vector_eqb_eq, map_ext_in. intros u U. rewrite V, W; auto.
  - intros ([y z] & _ & <- % vector_eqb_eq). exists (map IZR y), (map IZR z).
    apply map_ext. intros u. now rewrite !integer_neuron_eq.
Qed.

Theorem venkatesh_s5_layer_product :
  refutes Rle (dichotomy_count 3 (chain_separable [[-1]; [0]; [1]]%Z)) (layer_product [1; 1; 1]%Z 3) 6 4.
Proof.
  unfold dichotomy_count, layer_product. erewrite filter_ext by now apply chain_separable_by_search. refute.
Qed.

Definition select {T} (mask : list bool) (l : list T) := map snd (filter fst (combine mask l)).

(* P{R_eps} for one neuron at eps = 1/4, where each point is normal with probability 1 - 2 eps = 1/2. *)
Definition reliability_at_quarter (points : list vector) :=
  probability (independent (iid (length points) (uniform [true; false])) (uniform (sign_vectors (length points))))
    (fun '(normal, labels) => separable 1 (select normal points) (select normal labels)).

(* The printed sum, with P(k) for the first k points. *)
Definition printed_mixture (eps : R) (points : list vector) :=
  sum_f_R0 (fun k => b k (length points) (1 - 2 * eps) *
    probability (uniform (sign_vectors k)) (separable 1 (firstn k points))) (length points).

Definition mixture_points := [[1; 0]; [2; 0]; [0; 1]]%Z.

Theorem venkatesh_s5_mixture :
  refutes eq (reliability_at_quarter mixture_points) (printed_mixture 0.25 mixture_points) 0.875 0.75.
Proof.
  unfold reliability_at_quarter, printed_mixture, b. rewrite separable_by_search.
  cbn [sum_f_R0 length mixture_points Nat.sub]. refute.
Qed.
