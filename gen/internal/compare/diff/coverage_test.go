package diff

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/compare/difftest"
	"github.com/discogen/discogen/gen/internal/model/projection"
)

func TestEveryFieldOfTheModelIsComparedOrExempt(t *testing.T) {
	mutations := difftest.Mutations()
	for _, id := range []string{"Call.Verb", "Field.Secret", "Condition.Values", "Lineage.Deprecated"} {
		if !slices.ContainsFunc(mutations, func(m *difftest.Mutation) bool { return m.ID == id }) {
			t.Fatalf("there is no mutation of %s", id)
		}
	}
	for _, m := range mutations {
		if !isNoticed(m) {
			t.Errorf(`A change to %[1]s gives no change in the diff. Do one of these:
  - If the provider or an SDK depends on it: take %[2]s out of judged in remainder.go, or mend its rule.
    If it is not in that list, pass the struct that holds it to reportRemainder.
  - If nothing depends on it: add %[2]q to NotStored in projection/exemptions.go, with the reason.`, m.Name, m.ID)
		}
	}
}

func isNoticed(m *difftest.Mutation) bool {
	for before, after := range m.Pairs() {
		if len(compare(before, after)) > 0 {
			return true
		}
	}
	return false
}

// A field with no rule of its own must call for more than a patch release.
func TestTheRemainderIsBehaviour(t *testing.T) {
	for _, m := range difftest.Mutations() {
		if !unjudged.Has(m.ID) {
			continue
		}
		worst := Docs
		for before, after := range m.Pairs() {
			if changes := compare(before, after); len(changes) > 0 {
				worst = max(worst, changes[0].Severity)
			}
			if worst >= Behaviour {
				break
			}
		}
		if worst < Behaviour {
			t.Errorf("a change to %s is only %s", m.Name, worst)
		}
	}
}

func TestJudgedNamesFieldsThatExist(t *testing.T) {
	for _, id := range judged {
		if !projection.Stored.Has(id) {
			t.Errorf("the model has no %s: rename it in judged in remainder.go, or take it out", id)
		}
	}
}

func TestEachSeverityOfEachRuleHasAFixture(t *testing.T) {
	// These need more than two models. They are tested with package pulumi and in golden/e2e.
	tested := "breaking enum-closed: behaviour override-unmatched: "
	for _, f := range difftest.Fixtures {
		tested += f.Forward + " " + f.Backward + " "
	}
	for kind, rule := range rules {
		for _, severity := range []Severity{rule.Severity, rule.Exception.Severity} {
			if severity != 0 && !strings.Contains(tested, fmt.Sprintf("%s %s:", severity, kind)) {
				t.Errorf("no fixture in difftest/fixtures.go gives a %s %s", severity, kind)
			}
		}
	}
}

func TestTheManualHasTheCatalogue(t *testing.T) {
	manual, err := os.ReadFile("../../../../docs/diff-rules.md")
	if err != nil {
		t.Fatal(err)
	}
	var want strings.Builder
	for _, section := range Catalogue {
		fmt.Fprintf(&want, "## %s\n\n| Kind | Severity | Finds |\n|---|---|---|\n", section.Title)
		for _, rule := range section.Rules {
			severity := rule.Severity.String()
			if rule.Exception != (Exception{}) {
				severity += fmt.Sprintf("; %s %s", rule.Exception.Severity, rule.Exception.When)
			}
			fmt.Fprintf(&want, "| `%s` | %s | %s |\n", rule.Kind, severity, rule.Purpose)
		}
		want.WriteString("\n")
	}
	_, tables, _ := strings.Cut(strings.ReplaceAll(string(manual), "\r\n", "\n"), "\n## ")
	if "## "+tables+"\n" != want.String() {
		t.Errorf("docs/diff-rules.md has to end with these tables:\n%s", &want)
	}
}
