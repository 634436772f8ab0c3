(* Witnesses against Mumme's statements on dot products, weights and fields. Indices start at 0. *)

From Memcap Require Import Associator.

(* Section 1.1: W f_k = g_k, for two orthogonal inputs of length 2. *)
Definition orthogonal_inputs := [[1; 1]; [1; -1]]%Z.

Lemma inputs_are_orthogonal : dot (row 0 orthogonal_inputs) (row 1 orthogonal_inputs) = 0%Z.
Proof. reflexivity. Qed.

Theorem mumme_s1_1_orthogonal_recall :
  refutes eq (IZR (entry 0 (answer 0 (orthogonal_inputs, [[-1]; [1]]%Z))))
    (IZR (entry 0 (output 0 (orthogonal_inputs, [[-1]; [1]]%Z)))) (-2) (-1).
Proof. refute. Qed.

(* (2.25): the field is its own term minus the crosstalk, for two pairs with every entry +1. *)
Definition equal_pairs := ([[1]; [1]], [[1]; [1]])%Z.
Definition field_term m '(F, G) := (dot (row m F) (row 0 F) * entry 0 (row m G))%Z.

Theorem mumme_eq2_25 :
  refutes eq (IZR (entry 0 (answer 0 equal_pairs))) (IZR (field_term 0 equal_pairs - field_term 1 equal_pairs)) 2 0.
Proof. refute. Qed.

(* Section 2.3.1: a field has the variance M n_I, for n_I = M = 2. *)
Theorem mumme_s2_3_1_total_variance :
  refutes eq (variance (item_memory 2 1 2) (fun o => entry 0 (answer 0 o))) (2 * 2) 6 4.
Proof. refute. Qed.

(* Section 2.5: the more similar pair has the lesser dot product. *)
Theorem mumme_s2_5_more_similar : refutes Rlt (IZR (dot [1] [1])%Z) (IZR (dot [1] [-1])%Z) 1 (-1).
Proof. refute. Qed.

(* Section 4.2.1: the M! pairings of all M = 2^n inputs with all outputs give M! matrices, for n = 2. *)
Definition matrices_of_pairings n :=
  distinct (map (fun G => weights (sign_vectors n, G)) (permutations (sign_vectors n))).

Theorem mumme_s4_2_1_permutation_entropy :
  refutes eq (IZR (Z.of_nat (length (matrices_of_pairings 2)))) (IZR (Z.of_nat (fact (2 ^ 2)))) 16 24.
Proof. refute. Qed.

(* Section 5.2.3: p_G = P(G'_j G_j >= 0), for n_I = n_O = 2, M = 3 and p_F = 3/4. *)
Theorem mumme_s5_2_3_sign_equivalence :
  refutes eq (probability (classifier 2 2 3 3 1) (fun '(field, target) => sgn field =? target)%Z)
    (probability (classifier 2 2 3 3 1) (fun '(field, target) => 0 <=? field * target)%Z) 0.65625 0.804688.
Proof. refute. Qed.
