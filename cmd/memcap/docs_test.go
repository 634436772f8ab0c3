package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestTutorial(t *testing.T) {
	runPage(t, "../../docs/tutorial.md",
		"grep <svg room.svg\n-- docs/examples/letters.txt --\n"+read(t, "../../docs/examples/letters.txt"))
}

func TestReadme_ShowsRealOutput(t *testing.T) {
	if testing.Short() {
		t.Skip("runs every claim")
	}
	runPage(t, "../../README.md", "")
}

// runPage runs a page's commands as a script that goes on with ending. Each line of output that the page shows must appear.
func runPage(t *testing.T, page, trailer string) {
	var script strings.Builder
	for _, block := range fenced(t, page, "console") {
		for line := range strings.SplitSeq(strings.TrimSpace(block), "\n") {
			if command, found := strings.CutPrefix(line, "$ "); found {
				if strings.Contains(block, line+"\nrefuted: ") { // exit code 1
					script.WriteString("! ")
				}
				script.WriteString("exec " + command + "\n")
			} else if line != "..." && line != "" {
				script.WriteString("stdout '^" + strings.ReplaceAll(regexp.QuoteMeta(line), "'", "''") + "$'\n")
			}
		}
	}
	path := filepath.Join(t.TempDir(), "page.txtar")
	if err := os.WriteFile(path, []byte(script.String()+trailer), 0o600); err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{Files: []string{path}})
}

func TestOwnClaims_ShowsTheTestedExample(t *testing.T) {
	const directory = "../../docs/examples/ownclaims/"
	example := read(t, directory+"claims.go") + read(t, directory+"claims_test.go")
	for _, block := range fenced(t, "../../docs/own-claims.md", "go") {
		if !strings.Contains(example, block) {
			t.Errorf("the example lacks:\n%s", block)
		}
	}
}

// fenced returns a page's code blocks of one language.
func fenced(t *testing.T, page, language string) (blocks []string) {
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(read(t, page), -1) {
		blocks = append(blocks, match[1])
	}
	if len(blocks) == 0 {
		t.Fatalf("%s has no %s block", page, language)
	}
	return blocks
}

func read(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}
