package server_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
)

const (
	locker     = parent + "lockers/k"
	onLocker   = `{"location":"l","lockerId":"k",`
	getPolicy  = `GET v1/` + locker + `:getIamPolicy?options.requestedPolicyVersion=3 => `
	setPolicy  = `POST v1/` + locker + `:setIamPolicy `
	audit      = `"auditConfigs":[{"service":"all"}]`
	atNight    = `"condition":{"title":"at night","expression":"dark"}`
	nightShift = `{"role":"roles/r","members":["user:n"],` + atNight + `}`
)

func policy(etag, bindings string) string {
	return `{"version":3,"etag":"` + etag + `",` + audit + `,"bindings":[` + bindings + `]}`
}

func readers(members string) string {
	return `{"role":"roles/r","members":[` + members + `]},` + nightShift
}

func write(policy string) string { return setPolicy + `{"policy":` + policy + `} => ` }

func TestIAMMember(t *testing.T) {
	const program = onLocker + `"role":"roles/r","member":"user:Me"}`
	member := newStack(t, golden("iam")).resource("LockerIamMember").up(program,
		getPolicy+policy("e1", readers(`"user:a"`)), write(policy("e1", readers(`"user:a","user:Me"`)))+`409`,
		getPolicy+policy("e2", readers(`"user:b"`)), write(policy("e2", readers(`"user:b","user:Me"`)))+`{}`,
		getPolicy+policy("e3", readers(`"user:b","user:me"`)))
	member.wantID(locker + " roles/r user:Me")
	wantProps(t, member.outputs, `{"etag":"e3"}`)

	current := getPolicy + policy("e4", readers(`"user:me","user:b"`))
	member.refresh(current).wantDiff(program, "")
	member.resource("LockerIamMember").withID(member.id).refresh(current).wantDiff(program, "")
	member.wantDiff(onLocker+`"role":"roles/r","member":"user:you"}`, "member:UPDATE_REPLACE")
	member.destroy(current, write(policy("e4", readers(`"user:b"`)))+`{}`, getPolicy+policy("e5", readers(`"user:b"`)))
	member.destroy(getPolicy + `404`)
	member.refresh(getPolicy + policy("e5", readers(`"user:b"`))).wantID("")
	wantError(t, member.withID(locker+" roles/r").tryRead(), "{role} {member}")
}

func TestIAMConflictsEnd(t *testing.T) {
	attempt := []string{
		getPolicy + policy("e", nightShift), write(policy("e", nightShift+`,{"role":"roles/r","members":["user:a"]}`)) +
			`409 {"error":{"message":"Busy."}}`,
	}
	member := newStack(t, golden("iam")).resource("LockerIamMember")
	wantError(t, member.tryUp(onLocker+`"role":"roles/r","member":"user:a"}`, slices.Repeat(attempt, 12)...), "Busy.")
}

func TestIAMBindingsWithConditionsStayApart(t *testing.T) {
	const program = onLocker + `"role":"roles/r","members":["user:x","user:y"],` + atNight + `}`
	const day = `{"role":"roles/r","members":["user:a"]}`
	binding := newStack(t, golden("iam")).resource("LockerIamBinding").up(program,
		getPolicy+policy("e1", day+","+nightShift),
		write(policy("e1", day+`,{"role":"roles/r","members":["user:x","user:y"],`+atNight+`}`))+`{}`,
		getPolicy+policy("e2", day+`,{"role":"roles/r","members":["user:x","user:y"],`+atNight+`}`))
	binding.wantID(locker + " roles/r at night")

	reordered := getPolicy + policy("e2", day+`,{"role":"roles/r","members":["user:y","user:x"],`+atNight+`}`)
	binding.refresh(reordered).wantDiff(program, "")
	binding.resource("LockerIamBinding").withID(binding.id).refresh(reordered).wantDiff(program, "")
	binding.refresh(getPolicy+policy("e3", day+","+nightShift)).wantDiff(program, "members:UPDATE")
	binding.refresh(reordered).destroy(reordered, write(policy("e2", day))+`{}`, getPolicy+policy("e3", day))
}

func TestIAMPolicy(t *testing.T) {
	const room = "v1/" + parent + "rooms/r"
	const get = `POST ` + room + `:getIamPolicy {"options":{"requestedPolicyVersion":3}} => `
	const program = `{"location":"l","roomId":"r","policyData":"{\"bindings\": ` +
		`[{\"role\":\"roles/r\",\"members\":[\"user:b\",\"user:a\"]}]}"}`
	const live = `{"etag":"e2","version":1,"bindings":[{"role":"roles/r","members":["user:a","user:b"]}]}`
	s := newStack(t, golden("iam"))
	whole := s.resource("RoomIamPolicy").up(program, get+policy("e1", nightShift), `POST `+room+`:setIamPolicy `+
		`{"updateMask":"bindings,etag,auditConfigs","policy":{"version":3,"etag":"e1","bindings":[{"role":"roles/r",`+
		`"members":["user:b","user:a"]}]}} => {}`, get+live)
	whole.refresh(get+live).wantDiff(program, "")
	whole.refresh(get+policy("e3", nightShift)).wantDiff(program, "policyData:UPDATE")
	whole.wantFailures(`{"location":"l","roomId":"r","policyData":"[]"}`, "policyData has to be a JSON object")
	for data, want := range map[string]string{
		`{"policy":{"bindings":[]}}`: "policyData has a key that is neither bindings nor " +
			"auditConfigs",
		`{"bindings":{"role":"roles/r"}}`: "the bindings of policyData have to be a list",
		`{"bindings":[{"role":"roles/r","member":"user:a"}]}`: "each binding of policyData has to have a role and a " +
			"list of members",
	} {
		whole.wantFailures(fmt.Sprintf(`{"location":"l","roomId":"r","policyData":%q}`, data), want)
	}
	whole.destroy(get+live, `POST `+room+`:setIamPolicy {"updateMask":"bindings,etag,auditConfigs",`+
		`"policy":{"version":3,"etag":"e2","bindings":[]}} => {}`,
		get+`{"etag":"e3"}`)

	wantProps(t, must(s.invoke("getRoomIamPolicy", `{"location":"l","roomId":"r"}`, get+live)),
		`{"etag":"e2","policyData":"{\"bindings\":[{\"members\":[\"user:a\",\"user:b\"],\"role\":\"roles/r\"}]}"}`)
}

func TestTenMembersAtOnce(t *testing.T) {
	s := newStack(t, golden("iam"))
	var mu sync.Mutex
	stored := map[string]any{"etag": "0"}
	api := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		var set struct{ Policy map[string]any }
		if json.NewDecoder(r.Body).Decode(&set) == nil {
			if set.Policy["etag"] != stored["etag"] {
				t.Error("two members of one run raced for the etag")
			}
			stored = set.Policy
			stored["etag"] = fmt.Sprint(stored["etag"], "+")
		}
		must(w.Write(must(json.Marshal(stored))))
	}))
	defer api.Close()
	s.url = api.URL
	s.restart(nil, `{"project":"p"}`)

	var group sync.WaitGroup
	for i := range 10 {
		group.Go(func() {
			s.resource("LockerIamMember").up(fmt.Sprintf(onLocker+`"role":"roles/r","member":"user:%d"}`, i))
		})
	}
	group.Wait()
	if got := string(must(json.Marshal(stored))); strings.Count(got, "user:") != 10 {
		t.Errorf("the policy is %s", got)
	}
}
