package model

import (
	"regexp"
	"slices"
	"strings"
)

// State is what the value of a status means, for a job or for a resource.
type State int

// The states.
const (
	StateUnknown State = iota
	StateBusy          // the server is making or changing something, and that passes by itself
	StatePending       // the work is yet to be done, and may be waiting for a person
	StateOngoing       // a job in it has not ended, but a resource may stay in it: "running"
	StateDone
	StateFailed
	StateStopped // the work was given up
)

// MakingStates are the bare names of the states that are waited for in a status whose values are not listed.
var MakingStates = strings.Fields("creating provisioning initializing deploying updating " +
	"createinprogress updateinprogress pendingcreate pendingupdate")

// The words within a status.
var (
	busyWords = append(strings.Fields("booting building configuring forking initialising installing launching "+
		"migrating modifying rebuilding resizing restoring scaling spawning starting upgrading"), MakingStates...)
	pendingWords = strings.Fields("new pending queued accepted inprogress notstarted processing preparing")
	ongoingWords = strings.Fields("enqueued initiated progress queued scheduled started submitted")
	doneWords    = strings.Fields("complete completed done finished ok succeeded success successful successfully")
	failedWords  = strings.Fields("failed failure error errored createfailed provisioningfailed")
	stoppedWords = strings.Fields("aborted canceled cancelled rejected timedout timeout")
	// workWords say what is pending or complete. A pending deletion is left out, since it may last for weeks.
	workWords   = strings.Fields("build create creation deploy deployment provision rebuild resize update")
	fillerWords = strings.Fields("in job operation state status task")
)

var oneWord = regexp.MustCompile(`[A-Z]?[a-z]+|[A-Z]+`)

// wordsOf splits a name in any style, and writes its words in lower case.
func wordsOf(name string) []string {
	return strings.Fields(strings.ToLower(strings.Join(oneWord.FindAllString(name, -1), " ")))
}

// BareState is BareName for the value of a status, which may have spaces.
func BareState(status string) string { return BareName(strings.ReplaceAll(status, " ", "")) }

// StateOf reads a status by its words, so that CREATE_IN_PROGRESS is busy and CREATE_FAILED has failed.
func StateOf(status string) State {
	words := slices.DeleteFunc(wordsOf(status), func(word string) bool {
		return slices.Contains(fillerWords, word)
	})
	// has also takes the words as one, as in timed_out.
	has := func(list ...string) bool {
		return slices.Contains(list, strings.Join(words, "")) ||
			slices.ContainsFunc(words, func(word string) bool { return slices.Contains(list, word) })
	}
	hasOnly := func(lists ...[]string) bool {
		allowed := slices.Concat(lists...)
		return !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(allowed, word) })
	}
	switch {
	case slices.Contains(pendingWords, BareState(status)), slices.Contains(pendingWords, strings.Join(words, "")):
		return StatePending
	case has("no", "not"):
		return StateUnknown
	case has(failedWords...):
		return StateFailed
	case has(stoppedWords...):
		return StateStopped
	case has(doneWords...) && hasOnly(doneWords, workWords, strings.Fields("delete with errors warnings")):
		return StateDone
	case has(doneWords...):
		return StateUnknown // it may be one stage of several: upload_complete
	case has(busyWords...), has(workWords...) && has("pending", "progress"), has("build") && len(words) == 1:
		return StateBusy
	case has(ongoingWords...), slices.ContainsFunc(words, isParticiple):
		return StateOngoing
	}
	return StateUnknown
}

func isParticiple(word string) bool { return strings.HasSuffix(word, "ing") && word != "warning" }
