package model

import "testing"

func TestStateOf(t *testing.T) {
	for want, statuses := range map[State][]string{
		StateBusy:    {"deploying", "PENDING_CREATE", "CreateInProgress", "BUILD", "STATE_CREATING"},
		StatePending: {"new", "IN_PROGRESS", "inprogress", "not started", "NotStarted", "JOB_STATE_QUEUED"},
		StateOngoing: {"running", "executing", "pending_approval", "PENDING_DELETE", "scheduled"},
		StateDone:    {"OK", "Succeeded", "CREATE_COMPLETE", "completed_with_errors"},
		StateFailed:  {"errored", "CREATE_FAILED", "provisioningFailed"},
		StateStopped: {"Canceled", "timed_out"},
		StateUnknown: {"", "active", "upload_complete", "not_completed", "no_error", "new_customer", "warning"},
	} {
		for _, status := range statuses {
			if got := StateOf(status); got != want {
				t.Errorf("%q means %d, want %d", status, got, want)
			}
		}
	}
}
