#!/usr/bin/env bash
# Has Coq check exported proofs and witnesses, and reject corrupted ones. Needs Debian's coq, libcoq-interval,
# libcoq-bignums and make.
# With the argument "examples" or "catalog" it runs only that half.
set -euo pipefail
: "${MEMCAP:?set it to the memcap binary}"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
repository=$(cd "$(dirname "$0")/.." && pwd)
cd "$scratch" # Coq writes the caches of its tactics here

fail() {
	echo "coq.sh: $*" >&2
	exit 1
}

# check_scripts FILE...: each script assumes nothing, and Coq accepts it.
check_scripts() {
	! grep -lE '^(Hypothesis|Axiom|Parameter|Admitted)|admit' "$@" || fail "these scripts assume a step"
	printf '%s\n' "$@" | xargs -P "$(nproc)" -n 1 coqc -q -noglob || fail "Coq rejected a script"
	echo "Coq accepted $# scripts"
}

# export_script NAME EXIT_CODE ARGUMENT...: memcap prove has that exit code, and writes NAME.v.
export_script() {
	local code=0
	"$MEMCAP" prove "${@:3}" --coq "$scratch/$1.v" >/dev/null || code=$?
	[ "$code" = "$2" ] || fail "$1 gave exit code $code: expected $2"
}

# check_rejected NAME EDIT: after the sed EDIT of the theorem and its lemmas, Coq fails on NAME.v.
check_rejected() {
	sed "/^Module Claim1/,\$ $2" "$scratch/$1.v" >"$scratch/corrupted.v"
	! cmp -s "$scratch/$1.v" "$scratch/corrupted.v" || fail "$2 did not change $1.v"
	! coqc -q -noglob "$scratch/corrupted.v" 2>"$scratch/errors" || fail "Coq accepted $1.v after $2"
	grep -q '^Error' "$scratch/errors" && ! grep -qE 'Syntax error|not found' "$scratch/errors" ||
		fail "$1.v failed for another reason: $(cat "$scratch/errors")"
	echo "Coq rejected $1.v after $2"
}

check_examples() {
	local pinsker='p*ln(p/q) + (1-p)*ln((1-p)/(1-q))'
	export_script witness_end 1 'exp(-x) <= 1 - x/2' --for 'x in [0,1.5937]'
	export_script witness_tie 1 'ln(1+x) < x' --for 'x in (-1,inf)'
	export_script witness_pinsker 1 "$pinsker >= 2.000001*(p-q)^2" --for 'p, q in (0,1)'
	export_script witness_integer 1 '(1+1/n)^n <= 2.718281828' --for 'n in int[1,inf)'
	export_script witness_phi 1 'Phi(x) <= 0.99' --for 'x in [0,3]'
	export_script witness_sum 1 'sum(k,0,n,binomial(n,k)/(k+1)) > n! + floor(n*pi) - max(n,2)' --for 'n in int[2,9]'
	export_script witness_index 1 'shape_excess_sum(10,j) < 0' --for 'j in int[3,4]'
	export_script witness_ingleton 1 'I(A;B) <= I(A;B|C) + I(A;B|D) + I(C;D)'

	export_script box_entropy 0 'Hb(p) > 0.46' --for 'p in [0.1,0.9]'
	export_script box_log 0 'x*ln(x) > -0.368' --for 'x in [0.01,1]'
	export_script box_two 0 'exp(x*y) + ln(1+x^2) > x*y + 0.9' --for 'x, y in [-1,1]'

	export_script derivative_log 0 'ln(1+x) <= x' --for 'x in (-1,inf)'
	export_script derivative_concave 0 'exp(-x) <= 1 - x/2' --for 'x in [0,1.5936]'
	export_script derivative_pinsker 0 "$pinsker >= 2*(p-q)^2" --for 'p, q in (0,1)'
	export_script derivative_hoeffding 0 'ln(1-p+p*exp(t)) - p*t <= t^2/8' --for 'p in [0,1]' --for 't in (-inf,inf)'

	export_script limit_finite 0 'Hb(p) <= 2*sqrt(p)' --for 'p in [0,1]'
	export_script limit_infinite 0 '(1+1/n)^(n+1/2) > exp(1)' --for 'n in int[1,inf)'
	export_script limit_phi 0 '1 - Phi(x) <= exp(-x^2/2)/2' --for 'x in [0,inf)'
	export_script finite_domain 0 'binomial(n,k) <= 2^n' --for 'n in int[0,5]' --for 'k in int[0,n]'

	export_script information_han 0 '3*H(A,B,C,D) <= H(A,B,C) + H(A,B,D) + H(A,C,D) + H(B,C,D)'
	export_script information_markov 0 'I(A;F) <= I(C;D)' --given 'A -> B -> C -> D -> E -> F'
	export_script information_minimum 0 '0 <= I(X;Y) <= min(H(X), H(Y))'
	export_script information_induction 0 'sum(i,1,M,I(X[i];j)) <= I(X[1..M];j)' --for 'M in int[1,inf)' \
		--given 'H(X[1..M]) = sum(i,1,M,H(X[i]))'
	check_scripts "$scratch"/*.v

	check_rejected witness_end 's|15937 / 10000|15936 / 10000|g'
	check_rejected derivative_concave 's|996 / 625|997 / 625|g'
	check_rejected limit_phi '{/^Theorem/s| / 2)) / 2)| / 2)) / 3)|}'
	check_rejected information_han 's|(3 \* (H d|(4 * (H d|g'
}

check_catalog() {
	mkdir catalog
	go -C "$repository" run ./internal/tools/coqexport "$scratch/catalog" | tee counts
	while read -r line; do
		grep -qxF "$line" "$repository/docs/coq.md" || fail "docs/coq.md lacks the line: $line"
	done <counts
	cd catalog
	! grep -lE '\b(Axioms?|Parameters?|Conjecture|Admitted|admit)\b' ./*.v || fail "these scripts have an axiom"
	! grep -l '^Hypothesis' Statements*.v || fail "these scripts assume a step"
	# With local-declaration as an error, a Variable or Hypothesis outside a section is no way to an axiom either.
	coq_makefile -Q . Memcap -arg -noglob -arg -w -arg -ambiguous-paths,+local-declaration ./*.v -o Makefile
	make -s -j "$(nproc)" >coq.log || fail "Coq rejected a script of the catalogue"
	# Without an import, Coq names each axiom with its file. None may be from a file of this project.
	{
		echo 'From Memcap Require Confirmed. Definition witnesses := (tt'
		sed -n 's/^Definition \([^ ]*\) .*/, Confirmed.\1/p' Confirmed.v
		echo '). Print Assumptions witnesses.'
	} >Assumptions.v
	coqc -q -noglob -w -ambiguous-paths -Q . Memcap Assumptions.v >axioms
	grep -q '^Axioms:' axioms || fail "Coq did not list the axioms of the witnesses"
	! grep -E "^($(basename -s .v ./*.v | paste -sd '|'))\." axioms || fail "a witness rests on these axioms"
	echo "Coq accepted the catalogue"

	sed 's/(600.07) (505)/(600.08) (505)/' Confirmed.v >Corrupted.v
	! coqc -q -noglob -Q . Memcap Corrupted.v >coq.log 2>errors && grep -q venkatesh_thm4_4_kappa_505 errors ||
		fail "Coq did not reject a wrong digit in a witness"
	echo "Coq rejected a wrong digit in a witness"
	cd ..
}

for half in ${1:-examples catalog}; do
	"check_$half"
done
