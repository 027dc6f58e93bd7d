package model

// Readiness says how a resource's status shows that the server is still at work on it. Values are bare names.
type Readiness struct {
	Wire string `json:"wire"` // dotted
	// Busy are the values that pass by themselves.
	Busy []string `json:"busy,omitempty"`
	// Pending are those that may instead wait for a person, or for a resource that is yet to be made.
	Pending []string `json:"pending,omitempty"`
	Failed  []string `json:"failed,omitempty"`
}

// StatusKeys are the bare names of a field that tells the state of a resource or an operation, the likeliest first.
var StatusKeys = []string{"provisioningstate", "provisioningstatus", "lifecyclestate", "status", "state", "phase"}
