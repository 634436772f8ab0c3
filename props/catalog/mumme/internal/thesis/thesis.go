// Package thesis holds the conventions of Mumme 1988 that many claims share: its variables and its numbering.
package thesis

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/memcap/memcap/props/claim"
)

// defaultDomains are those of the variables of Chapter 5 and Appendix B, in the order in which a witness lists them.
var defaultDomains = []string{
	"n_I in int[1,inf)", "n_O in int[1,inf)", "R in (0,inf)", "T in (0,inf)", "N in int[1,inf)", "H_W in (0,inf)",
	"L in (0,1]", "M in int[2,inf)", "K in (0,inf)", "J in (0,inf)", "r in (0,inf)", "P_e in (0,1/2]", "p_F in [1/2,1]",
}

var identifier = regexp.MustCompile(`\w+`)

// Prove is [claim.Prove] on the default domains. A condition is a hypothesis, or a domain such as "R in [1,inf)",
// which replaces the default of its variable.
func Prove(statement string, conditions ...string) claim.Check {
	names := identifier.FindAllString(statement+" "+strings.Join(conditions, " "), -1)
	var domains, hypotheses []string
	for _, condition := range conditions {
		if variable, _, isDomain := strings.Cut(condition, " in "); isDomain {
			domains = append(domains, condition)
			names = slices.DeleteFunc(names, func(name string) bool { return name == variable })
		} else {
			hypotheses = append(hypotheses, condition)
		}
	}
	defaults := slices.DeleteFunc(slices.Clone(defaultDomains), func(domain string) bool {
		return !slices.Contains(names, strings.Fields(domain)[0])
	})
	return claim.Prove(statement, append(defaults, domains...)...).Given(hypotheses...)
}

// FillWhere sets each empty Where to the number of its section, followed by that of the equation if the id has one:
// mumme/eqb.4 under "§B.1 The volume of a ball" gets "§B.1 (B.4)".
func FillWhere(claims []claim.Claim) []claim.Claim {
	for i, c := range claims {
		claims[i].Where = cmp.Or(c.Where, formatWhere(c.Section, c.ID))
		for j, row := range c.Covers {
			c.Covers[j].Where = cmp.Or(row.Where, formatWhere(c.Section, row.ID))
		}
	}
	return claims
}

func formatWhere(section, id string) string {
	where, _, _ := strings.Cut(section, " ")
	if equation, isEquation := strings.CutPrefix(id, "mumme/eq"); isEquation {
		where += " (" + strings.ToUpper(equation) + ")"
	}
	return where
}
