(* Mumme's linear associator and the memories built on it. Indices start at 0. F and G are lists of prototypes. *)

From Memcap Require Export Finite.
Open Scope Z_scope.

Definition matrix := list vector.
Definition row (m : nat) (A : matrix) := nth m A [].
Definition entry (j : nat) (x : vector) := nth j x 0.
Definition column (j : nat) (A : matrix) := map (entry j) A.
Definition columns (A : matrix) := map (fun j => column j A) (seq 0 (length (row 0 A))).

(* (2.19): W_ji is the sum over m of G_mj F_mi. *)
Definition store (F G : matrix) : matrix := map (fun g => map (dot g) (columns F)) (columns G).

(* (2.21): the linear output W x. *)
Definition recall (W : matrix) (x : vector) : vector := map (dot x) W.

(* Item memory, section 3.4.1. An outcome is the pair (F, G), and all pairs are equally likely. *)

Definition item_memory (input_count output_count item_count : nat) : distribution (matrix * matrix) :=
  independent (uniform (sign_matrices item_count input_count)) (uniform (sign_matrices item_count output_count)).

Section Variables_of_item_memory.
  Implicit Type o : matrix * matrix.

  (* F, G, G_k and W. *)
  Definition inputs o := concat (fst o).
  Definition outputs o := concat (snd o).
  Definition output k o := row k (snd o).
  Definition weights o := concat (store (fst o) (snd o)).

  (* G'_k = W F_k, and G', which is all of them. *)
  Definition answer k o := recall (store (fst o) (snd o)) (row k (fst o)).
  Definition answers o := flat_map (recall (store (fst o) (snd o))) (fst o).
End Variables_of_item_memory.

(* The distribution of the pair (G'_0, G) for long inputs, with G uniform among output_sets.
   Reduction: in G'_0 = sum of (F_m . F_0) G_m, which is (2.21), the first overlap is input_count, and the others are
   independent sums of input_count uniform signs. *)
Definition overlap_model (input_count : Z) (item_count : nat) (output_sets : list matrix) :=
  image (fun '(G, overlaps) => (map (dot (input_count :: overlaps)) (columns G), G))
    (independent (uniform output_sets) (iid (item_count - 1) (sign_sum input_count))).

(* Permutation memory, (2.23) and section 3.4.3. *)

(* The index of the row of codebook with the greatest dot product with y; among tied rows, the first in tie_order. *)
Definition best_match (codebook : matrix) (tie_order : list nat) (y : vector) : nat :=
  let score k := dot (row k codebook) y in
  hd O (filter (fun k => forallb (fun l => score l <=? score k) tie_order) tie_order).

(* The distribution of the pair (K(0), K'(0)) of the stored and the retrieved index. F, the permutation K and the
   order that breaks ties are uniform and independent. *)
Definition permutation_memory (input_count : nat) (codebook : matrix) : distribution (nat * nat) :=
  let orders := uniform (permutations (seq 0 (length codebook))) in
  image (fun '(F, (K, tie_order)) =>
           let W := store F (map (fun k => row k codebook) K) in
           (hd O K, best_match codebook tie_order (recall W (row 0 F))))
    (independent (uniform (sign_matrices (length codebook) input_count)) (independent orders orders)).

Definition stored_index (o : nat * nat) := [Z.of_nat (fst o)].
Definition retrieved_index (o : nat * nat) := [Z.of_nat (snd o)].

(* The classifier, section 5.2. The distribution of the pair (G'_00, G_00) of a field and its target, when each entry
   of the input agrees with F_0 with the odds agree : disagree. *)
Definition classifier (input_count output_count item_count : nat) (agree disagree : Z) : distribution (Z * Z) :=
  image (fun '((F, G), flips) => (entry 0 (recall (store F G) (zip_with Z.mul flips (row 0 F))), entry 0 (row 0 G)))
    (independent (item_memory input_count output_count item_count) (iid input_count [(agree, 1); (disagree, -1)])).

Close Scope Z_scope.
