// Package summary indexes, counts and words a run in the ways that its reports share.
package summary

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/reports/internal/typeset"
)

// Report is a run or a listing, indexed so that each lookup takes constant time.
type Report struct {
	result.Run
	Papers  []*Paper
	entries map[string]*result.Claim   // by id, covered ones too
	users   map[string][]*result.Claim // by the id of the entry that they rest on
	papers  map[string]*Paper
}

// Paper is a source with its entries, in its own order.
type Paper struct {
	result.Paper
	Parts  []*Chapter
	Counts Counts
}

// Chapter is the sections of a paper under one number. A paper that lists no chapters has one, without a number.
type Chapter struct {
	Number, Title string
	Sections      []*Section
	Counts        Counts
}

// Section is the claims and notes under one heading.
type Section struct {
	Title   string
	Index   int // among the sections of its paper
	Entries []result.Claim
}

var chapterNumber = regexp.MustCompile(`^(?:§|Appendix )?(\d+|[A-Z]+)\b`)

// New indexes a run. A prefix of ids that the run does not describe becomes a source of that name.
func New(run result.Run) *Report {
	r := &Report{
		Run: run, entries: map[string]*result.Claim{}, users: map[string][]*result.Claim{}, papers: map[string]*Paper{},
	}
	for _, source := range run.Sources {
		r.addPaper(source)
	}
	type key struct{ paper, chapter, section string }
	chapters, sections, sectionCounts := map[key]*Chapter{}, map[key]*Section{}, map[string]int{}
	entries := listEntries(run)
	for i, c := range entries {
		for _, id := range append([]string{c.ID}, c.Covers...) {
			r.entries[id] = cmp.Or(r.entries[id], &entries[i])
		}
		paper := r.addPaper(result.Paper{Key: c.Paper(), Name: cmp.Or(c.Paper(), "Claims")})
		heading := findChapter(paper, c.Section)
		chapterKey, sectionKey := key{paper.Key, heading.Name, ""}, key{paper.Key, heading.Name, c.Section}
		if chapters[chapterKey] == nil {
			chapters[chapterKey] = &Chapter{Number: heading.Name, Title: heading.Meaning}
			paper.Parts = append(paper.Parts, chapters[chapterKey])
		}
		chapter := chapters[chapterKey]
		if sections[sectionKey] == nil {
			sections[sectionKey] = &Section{Title: c.Section, Index: sectionCounts[paper.Key]}
			sectionCounts[paper.Key]++
			chapter.Sections = append(chapter.Sections, sections[sectionKey])
		}
		sections[sectionKey].Entries = append(sections[sectionKey].Entries, c)
		chapter.Counts.add(c)
		paper.Counts.add(c)
	}
	for i, c := range entries {
		for _, id := range c.Dependencies() {
			if used := r.entries[id]; used != nil {
				if users := r.users[used.ID]; len(users) == 0 || users[len(users)-1].ID != c.ID {
					r.users[used.ID] = append(users, &entries[i])
				}
			}
		}
	}
	r.Papers = slices.DeleteFunc(r.Papers, func(p *Paper) bool { return len(p.Parts) == 0 })
	return r
}

func (r *Report) addPaper(source result.Paper) *Paper {
	if r.papers[source.Key] == nil {
		r.papers[source.Key] = &Paper{Paper: source}
		r.Papers = append(r.Papers, r.papers[source.Key])
	}
	return r.papers[source.Key]
}

// findChapter returns the chapter of a section. One without a listed number continues the latest chapter.
func findChapter(paper *Paper, section string) result.Term {
	if len(paper.Chapters) == 0 {
		return result.Term{Meaning: paper.Name}
	}
	match := chapterNumber.FindStringSubmatch(section)
	index := slices.IndexFunc(paper.Chapters,
		func(term result.Term) bool { return match != nil && term.Name == match[1] })
	if last := len(paper.Parts) - 1; index < 0 && last >= 0 {
		return result.Term{Name: paper.Parts[last].Number, Meaning: paper.Parts[last].Title}
	}
	return paper.Chapters[max(index, 0)]
}

// listEntries returns the claims and notes together, in the catalogue's order.
func listEntries(run result.Run) []result.Claim {
	entries := slices.Concat(run.Claims, run.Notes)
	slices.SortStableFunc(entries, func(a, b result.Claim) int { return cmp.Compare(a.Position, b.Position) })
	return entries
}

// Find returns the entry that has or covers the id, or nil.
func (r *Report) Find(id string) *result.Claim { return r.entries[id] }

// Users returns the entries that rest on c or on a row that it covers.
func (r *Report) Users(c result.Claim) []*result.Claim { return r.users[c.ID] }

// Source returns the source of an entry.
func (r *Report) Source(c result.Claim) result.Paper { return r.papers[c.Paper()].Paper }

// Parse finds the formulas in a text of the run. The text of a user's claim file is taken literally.
func (r *Report) Parse(text string) typeset.Prose {
	if r.File != "" {
		return typeset.Literal(text)
	}
	return typeset.ParseProse(text)
}

// Subject names what was checked: the claim file, the cited sources or, if there are none, all sources.
func (r *Report) Subject() string {
	if r.File != "" {
		return filepath.Base(r.File)
	}
	var cited, all []string
	for _, paper := range r.Papers {
		if all = append(all, paper.Name); paper.Citation != "" {
			cited = append(cited, paper.Name)
		}
	}
	if cited == nil {
		return JoinList(all)
	}
	return JoinList(cited)
}

// Filter returns the claims that pass the test, in their order.
func Filter(claims []result.Claim, test func(result.Claim) bool) (kept []result.Claim) {
	for _, c := range claims {
		if test(c) {
			kept = append(kept, c)
		}
	}
	return kept
}

// Headlines returns the claims that open a summary, by rank.
func (r *Report) Headlines() []result.Claim {
	headlines := Filter(r.Claims, func(c result.Claim) bool { return c.Headline > 0 })
	slices.SortStableFunc(headlines, func(a, b result.Claim) int { return cmp.Compare(a.Headline, b.Headline) })
	return headlines
}

// Questions returns the claims that their paper leaves open.
func (r *Report) Questions() []result.Claim {
	return Filter(r.Claims, func(c result.Claim) bool { return c.Question || c.Verdict == result.Answered })
}

// CitedPapers returns the sources that have a citation.
func (r *Report) CitedPapers() []*Paper {
	return slices.DeleteFunc(slices.Clone(r.Papers), func(paper *Paper) bool { return paper.Citation == "" })
}
