(* Witnesses against Mumme's statements on entropy and information. Indices start at 0. The arguments of item_memory
   are n_I, n_O and M. *)

From Memcap Require Import Associator Entropy.

Ltac refute_entropies := enclose_entropies; unfold Hb; refute.

(* Section 2.1: H(X|Y) is the printed sum, for two independent uniform signs. *)
Definition signs := [1; -1]%Z.
Definition sign_pair := independent (uniform signs) (uniform signs).

Definition printed_conditional_entropy (d : distribution (Z * Z)) :=
  let P_joint x y := probability d (fun o => (fst o =? x) && (snd o =? y))%Z in
  let P y := probability d (fun o => snd o =? y)%Z in
  let H_given y := - total signs (fun x => P_joint x y * log2 (P_joint x y / P y)) in
  - total signs (fun y => H_given y * P y).

Theorem mumme_s2_1_conditional_average :
  refutes eq (conditional_entropy sign_pair [fun o => [fst o]] [fun o => [snd o]])
    (printed_conditional_entropy sign_pair) 1 (-0.5).
Proof. cbv beta iota zeta delta [printed_conditional_entropy total signs fold_right]. refute_entropies. Qed.

(* Section 3.2.3: (3.5) and (3.6) give (3.7). The memory has two uniform address bits A_m and two uniform data bits
   D_m. Its trace is T = (A_0 xor D_0) and (A_1 xor D_1), and it retrieves D'_m = T xor A_m. *)
Definition bit_pairs := uniform (tuples 2 [false; true]).
Definition and_memory := independent bit_pairs bit_pairs.
Definition datum m (o : list bool * list bool) := [Z.b2z (nth m (snd o) false)].
Definition retrieved m '(A, D) := [Z.b2z (xorb (fold_right andb true (zip_with xorb A D)) (nth m A false))].
Definition all_data := [datum 0; datum 1].
Definition all_retrieved := [retrieved 0; retrieved 1].
Definition access_information m := information and_memory [retrieved m] [datum m].

Lemma and_memory_is_inclusive_and_exclusive m : (m < 2)%nat ->
  information and_memory all_retrieved [datum m] = access_information m /\
  information and_memory [retrieved m] all_data = access_information m.
Proof.
  assert (halve : forall p q, 0 < p -> p = 2 * q -> log2 p = log2 q + 1).
  { intros p q P ->. pose proof ln2_positive. unfold log2. rewrite ln_mult by lra. field. lra. }
  pose proof (halve (2 / 16) (1 / 16)). pose proof (halve (4 / 16) (2 / 16)).
  pose proof (halve (8 / 16) (4 / 16)). pose proof (halve (6 / 16) (3 / 16)).
  unfold access_information. destruct m as [|[|m]]; [| |lia]; intros _; expand_entropies; lra.
Qed.

Theorem mumme_s3_2_3_summable_conjecture :
  refutes eq (information and_memory all_retrieved all_data) (access_information 0 + access_information 1) 0.5 0.377444.
Proof. unfold access_information. refute_entropies. Qed.

(* Section 3.3.1: I(W;F) = 0. *)
Theorem mumme_s3_3_1_address_independent : refutes eq (information (item_memory 2 1 1) [weights] [inputs]) 0 1 0.
Proof. refute_entropies. Qed.

(* Section 3.3.2: M I(G'_k;G_k) = I(G';G). *)
Theorem mumme_s3_3_2_nonseparable_extension :
  refutes eq (3 * information (item_memory 1 1 3) [answer 0] [output 0])
    (information (item_memory 1 1 3) [answers] [outputs]) 0.933834 1.81128.
Proof. refute_entropies. Qed.

(* Section 3.4.1: item memory is exclusive, I(G'_0;G) = I(G'_0;G_0), for n_I = 10, n_O = 3 and M = 2. *)
Definition wide_memory := overlap_model 10 2 (sign_matrices 2 3).

Theorem mumme_s3_4_1_wide_input_conjecture :
  refutes eq (information wide_memory [fst] [fun o => concat (snd o)])
    (information wide_memory [fst] [fun o => row 0 (snd o)]) 4.50488 2.99707.
Proof. refute_entropies. Qed.

(* I(G'_0;G|G_0) for two outputs.
   Reduction: negating one entry of every G_m negates that entry of G'_0, so G_0 = (1, 1) stands for each G_0. Negating
   a G_m with m > 0 leaves the distribution of G'_0 unchanged, so the G_m that begin with 1 stand for all. *)
Definition exclusivity_gap input_count item_count :=
  let output_sets := map (cons [1; 1]%Z) (tuples (item_count - 1) [[1; 1]; [1; -1]]%Z) in
  information (overlap_model input_count item_count output_sets)
    [fun o => [entry 0 (fst o)]; fun o => [entry 1 (fst o)]] [fun o => concat (snd o)].

(* A test of this reduction and that of overlap_model, at a size that can be enumerated in full. *)
Lemma exclusivity_gap_matches_enumeration :
  let d := item_memory 2 2 3 in
  Rabs (exclusivity_gap 2 3 - (information d [answer 0] [outputs] - information d [answer 0] [output 0])) <= 1e-10.
Proof. cbv beta zeta delta [exclusivity_gap]. enclose_entropies. apply Rabs_le. lra. Qed.

(* Section 3.4.1: item memory is exclusive for n_I = 20, n_O = 2 and M = 4, where n_I/5 >= M >= 2^n_O. *)
Theorem mumme_s3_4_1_separable_conjecture : refutes eq (exclusivity_gap 20 4) 0 0.653263 0.
Proof. cbv beta zeta delta [exclusivity_gap]. refute_entropies. Qed.

(* (3.28): best match is a symmetric channel, for n_I = 1 and M = 3. *)
Definition three_codes := permutation_memory 1 [[1; 1]; [1; -1]; [-1; -1]]%Z.
Definition error_probability (d : distribution (nat * nat)) := probability d (fun o => negb (fst o =? snd o)%nat).
Definition symmetric_channel M P_e := log2 M - P_e * log2 (M - 1) - Hb P_e.

Theorem mumme_eq3_28 :
  refutes eq (information three_codes [retrieved_index] [stored_index])
    (symmetric_channel 3 (error_probability three_codes)) 0.219099 0.188427.
Proof. unfold symmetric_channel, error_probability. refute_entropies. Qed.

(* Section 3.4.3: log2 M <= I(K'(m);K(m)), for n_I = 1 and M = 2. *)
Theorem mumme_s3_4_3_inclusive :
  refutes Rle (log2 2) (information (permutation_memory 1 [[1]; [-1]]%Z) [retrieved_index] [stored_index]) 1 0.188722.
Proof. refute_entropies. Qed.

(* Section 3.4.4: I(G'_0;G_1) = 0. *)
Theorem mumme_s3_4_4_output_independent : refutes eq (information (item_memory 1 2 2) [answer 0] [output 1]) 0 0.25 0.
Proof. refute_entropies. Qed.

(* Section 4.2.2: H(W|G) = H(W) for one plane, and H(W|F) = H(W) for a sum of planes. *)
Theorem mumme_s4_2_2_plane_entropy_fixed :
  refutes eq (conditional_entropy (item_memory 1 2 1) [weights] [outputs]) (entropy (item_memory 1 2 1) [weights]) 1 2.
Proof. refute_entropies. Qed.

Theorem mumme_s4_2_2_matrix_entropy_fixed :
  refutes eq (conditional_entropy (item_memory 2 1 2) [weights] [inputs])
    (entropy (item_memory 2 1 2) [weights]) 1.75 3.
Proof. refute_entropies. Qed.
