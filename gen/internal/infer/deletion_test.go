package infer

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/api"
	"github.com/discogen/discogen/gen/internal/model"
)

// sketch is a collection of an API that a test makes up. Each has create, get and delete.
type sketch struct {
	path      string // its ancestors and itself: "sheds/crates"
	fields    string // dotted paths of strings, beside name
	doc       string // of each of those fields
	verbs     string // custom methods on an item
	deleteDoc string
	only      string // the standard methods, if it lacks some
}

type jsonObject = map[string]any

// child returns the object under a key, which it adds if need be.
func child(parent jsonObject, key string) jsonObject {
	if parent[key] == nil {
		parent[key] = jsonObject{}
	}
	return parent[key].(jsonObject)
}

func sketchAPI(t *testing.T, sketches ...sketch) *api.API {
	t.Helper()
	doc := jsonObject{
		"kind": "discovery#restDescription", "discoveryVersion": "v1", "name": "yard", "version": "v1",
		"rootUrl": "https://yard.example.invalid/",
	}
	for i, s := range sketches {
		s.addTo(doc, fmt.Sprint("Item", i))
	}
	text, err := json.Marshal(doc)
	if err != nil {
		t.Fatal(err)
	}
	return parse(t, string(text))
}

func (s sketch) addTo(doc jsonObject, schema string) {
	for path := range strings.FieldsSeq("name " + s.fields) {
		at := child(child(doc, "schemas"), schema)
		for step := range strings.SplitSeq(path, ".") {
			at["type"] = "object"
			at = child(child(at, "properties"), step)
		}
		at["type"], at["description"] = "string", s.doc
	}
	collection, list, item := doc, "", "v1"
	for name := range strings.SplitSeq(s.path, "/") {
		collection, list = child(child(collection, "resources"), name), item+"/"+name
		item = list + "/{" + strings.TrimSuffix(name, "s") + "}"
	}
	for name := range strings.FieldsSeq(cmp.Or(s.only, "create get delete") + " " + s.verbs) {
		m, ref := child(child(collection, "methods"), name), jsonObject{"$ref": schema}
		m["id"], m["response"] = "yard."+strings.ReplaceAll(s.path, "/", ".")+"."+name, ref
		switch name {
		case "create":
			m["httpMethod"], m["path"], m["request"] = "POST", list, ref
		case "get", "delete":
			m["httpMethod"], m["path"], m["description"] = strings.ToUpper(name), item, s.deleteDoc
		default:
			m["httpMethod"], m["path"] = "POST", item+":"+name
		}
		for _, param := range model.Template(m["path"].(string)).Params() {
			child(m, "parameters")[param] = jsonObject{"type": "string", "location": "path", "required": true}
		}
	}
}

// deletion writes a resource's verdicts in one line: "holds store-name, PREVENT database".
func deletion(r *model.Resource) string {
	holds := map[bool]string{true: "holds ", false: "none "}[r.Lifecycle.HoldsData] + string(r.Why.HoldsData)
	policy := strings.TrimSpace(string(r.Lifecycle.DeletionPolicy) + " " + string(r.Why.DeletionPolicy))
	return strings.TrimSuffix(strings.TrimSpace(holds)+", "+policy, ", ")
}

func TestEvidenceOfData(t *testing.T) {
	shed := sketch{path: "sheds"}
	for _, c := range []struct {
		want     string
		sketches []sketch // the first is the one to judge
	}{
		{"none", []sketch{{path: "sheds", fields: "colour pageSize", verbs: "paint"}}},
		{"holds store-name", []sketch{{path: "coldVolumes"}}},
		{"holds machine-name", []sketch{{path: "servers"}}},
		{"holds content-name", []sketch{{path: "documents"}}},
		{"holds key-material", []sketch{{path: "cryptoKeyVersions"}}},
		{"holds storage-size", []sketch{{path: "sheds", fields: "spec.hardware.dataDiskSizeGb"}}},
		{"holds storage-size", []sketch{{path: "sheds", fields: "capacity", doc: "How much it takes, in GiB."}}},
		{"none", []sketch{{path: "sheds", fields: "capacity", doc: "How many people it takes."}}},
		{"holds backups", []sketch{{path: "sheds", fields: "backup_window"}}},
		{"holds backups", []sketch{{path: "sheds", verbs: "restore"}}},
		{"holds protection-field", []sketch{{path: "sheds", fields: "enableDeletionProtection"}}},
		{"holds protection-field", []sketch{{path: "sheds", fields: "protection.delete"}}},
		{"holds protection-field", []sketch{{path: "views", fields: "deletionProtection"}}},
		{"holds retention", []sketch{{path: "sheds", fields: "retentionDays"}}},
		{"holds encrypted-at-rest", []sketch{{path: "sheds", fields: "kmsKeyName"}}},
		{"holds content-methods", []sketch{{path: "sheds", verbs: "readRows"}}},
		{"holds delete-warning", []sketch{{path: "sheds", deleteDoc: "Deletes a shed and all of its data."}}},
		{"holds child-holds-data", []sketch{shed, {path: "sheds/bays"}, {path: "sheds/bays/crates", fields: "sizeGb"}}},
		{"holds child-holds-data", []sketch{shed, {path: "sheds/files", only: "get"}}},
		{"holds child-holds-data", []sketch{shed, {path: "sheds/secrets", only: "create get"}}},
		{"holds child-holds-data", []sketch{{path: "plans"}, {path: "plans/backups"}}},
		{"none", []sketch{shed, {path: "sheds/rules", fields: "sizeGb"}, {path: "volumes"}}},

		{"none", []sketch{{path: "sheds", fields: "template.diskSizeGb sourceSnapshot"}}},
		{"none describes-only", []sketch{{path: "serverTemplates", fields: "diskSizeGb spec.deletionProtection"}}},
		{"none describes-only", []sketch{{path: "backupPolicies", fields: "retentionDays"}}},
		{"none wiring", []sketch{{path: "floatingIps", fields: "protection.delete"}}},
		{"none wiring", []sketch{{path: "routeTables"}}},
		{"none never-deleted", []sketch{{path: "databases", only: "create get"}}},

		{"holds store-name, PREVENT database", []sketch{{path: "tables"}}},
		{"holds machine-name, PREVENT database", []sketch{{path: "instances", fields: "databaseVersion"}}},
		{"holds machine-name, PREVENT database", []sketch{{path: "dbInstances"}}},
		{"holds store-name, PREVENT cluster", []sketch{{path: "clusters"}}},
		{"holds store-name, PREVENT hierarchy", []sketch{{path: "folders"}}},
		{"holds store-name, PREVENT hierarchy", []sketch{{path: "teams/projects"}}},
		{"holds store-name", []sketch{{path: "buckets/folders"}}},
		{"holds key-material, PREVENT authority", []sketch{{path: "certificateAuthorities"}}},
		{"holds child-holds-data, PREVENT child-is-protected", []sketch{shed, {path: "sheds/databases"}}},
	} {
		result, _ := try(t, Input{API: sketchAPI(t, c.sketches...)}, "")
		got := join(result.Modules[0].Resources, func(r *model.Resource) string {
			if r.Key != strings.ReplaceAll(c.sketches[0].path, "/", ".") {
				return ""
			}
			return deletion(r)
		})
		equal(t, fmt.Sprint(c.sketches), got, c.want)
	}
}

func yard(t *testing.T) *api.API {
	t.Helper()
	return sketchAPI(t, sketch{path: "sheds"}, sketch{path: "sheds/tables"}, sketch{path: "gates", fields: "colour"},
		sketch{path: "volumes", fields: "deletion_policy"}, sketch{path: "paths", only: "get"})
}

func policyInput(r *model.Resource) string {
	return r.Name + ":" + fieldNames(r.Fields, func(f *model.Field) bool { return f.Role == model.RoleDeletionPolicy })
}

func TestOverridesOfDeletion(t *testing.T) {
	const prevent = "{fields: {deletionPolicy: {default: PREVENT}}}"
	const remove = "{fields: {deletionPolicy: {default: DELETE}}}"
	for _, c := range []struct{ rules, name, want string }{
		{"Gate: {holdsData: true}", "Gate", "holds o.yaml:2"},
		{"Gate: " + prevent, "Gate", "holds o.yaml:2, PREVENT o.yaml:2"},
		{"Gate: {fields: {deletionPolicy: {default: ABANDON}}}", "Gate", "none, ABANDON o.yaml:2"},
		{"Table: " + remove, "Table", "holds store-name, o.yaml:2"},
		{"Table: " + remove, "Shed", "holds child-holds-data"},
		{"Table: {holdsData: false}", "Table", "none o.yaml:2, o.yaml:2"},
		{"Table: {holdsData: false}", "Shed", "none"},
		{"G*: " + prevent + "\n  Gate: {holdsData: false}", "Gate", "none o.yaml:3, o.yaml:3"},
		{"'*': {holdsData: false}\n  Gate: " + prevent, "Gate", "holds o.yaml:3, PREVENT o.yaml:3"},
		{"Table: {fields: {'*': {default: ABANDON}}}", "Table", "holds store-name, PREVENT database"},
		{"Volume: {fields: {pulumiDeletionPolicy: {default: DELETE}}}", "Volume", "holds store-name, o.yaml:2"},
	} {
		result, faults := try(t, Input{API: yard(t)}, "resources:\n  "+c.rules)
		r := resource(t, result.Modules[0], c.name)
		equal(t, c.rules, faults+deletion(r), c.want)
		equal(t, "an SDK would fill in a default", fieldNames(r.Fields, func(f *model.Field) bool {
			return f.Role == model.RoleDeletionPolicy && f.Default != nil
		}), "")
	}
}

func TestTheDocsStateAResourcesOwnDefault(t *testing.T) {
	result, _ := try(t, Input{API: yard(t)}, "")
	m := result.Modules[0]
	for name, want := range map[string]struct{ doc, note string }{
		"Gate":   {"`DELETE`, the default, deletes it.", ""},
		"Table":  {"`PREVENT`, the default, makes", "Deleting or replacing it fails"},
		"Volume": {"replaces it only if this is set to `DELETE`", "A change that would replace it fails"},
	} {
		r := resource(t, m, name)
		doc, notes := field(t, m, r.Fields, "deletionPolicy").Doc, strings.Join(r.Notes, " ")
		equal(t, doc, strings.Contains(doc, want.doc), true)
		equal(t, name+": "+notes, strings.Contains(notes, want.note) && (notes == "") == (want.note == ""), true)
	}
}

func TestOutsideGoogleOnlyWhatNeedsAPolicyHasOne(t *testing.T) {
	const none, abandon = "  '*': {holdsData: false}\n", "  Gate: {fields: {deletionPolicy: {default: ABANDON}}}"
	for rules, want := range map[string]string{
		"  Gate: {}":   "Gate: Shed:deletionPolicy Table:deletionPolicy Volume:pulumiDeletionPolicy",
		none:           "Gate: Shed: Table: Volume:",
		none + abandon: "Gate:deletionPolicy Shed: Table: Volume:",
	} {
		a := yard(t)
		a.Conventions, a.Auth = "rest", ""
		result, faults := try(t, Input{API: a}, "resources:\n"+rules)
		m := result.Modules[0]
		equal(t, rules, faults+join(m.Resources, policyInput), want)
		equal(t, "the API's own", field(t, m, m.Resource("Volume").Fields, "deletionPolicy").Wire, "deletion_policy")
		equal(t, "settings", fieldNames(m.Settings, anyField), "deletionPolicy endpoint")
	}
}

func TestFaultyRulesForDeletion(t *testing.T) {
	_, faults := try(t, Input{API: yard(t)}, `resources:
  Gate: {fields: {deletionPolicy: {default: KEEP}}}
  Shed: {fields: {deletionPolicy: {default: DELETE, required: true}}}
  Table: {holdsData: false, fields: {deletionPolicy: {default: PREVENT}}}
  Path: {holdsData: true}
  G*: {fields: {deletionPolcy: {default: PREVENT}}}
  S*: {fields: {deletionPolicy: {default: [PREVENT]}}}`)
	equal(t, "faults", faults, `o.yaml:2:45: deletionPolicy: the default has to be DELETE, PREVENT or ABANDON
o.yaml:3:19: deletionPolicy: discogen adds this input, so it takes default and no other key
o.yaml:4:38: deletionPolicy: PREVENT is for a resource that holds data, and holdsData is false
o.yaml:5:3: Path: holdsData needs a resource, and this has only lookups or IAM
o.yaml:6:17: "deletionPolcy" matches no field of G*; did you mean "deletionPolicy"?
o.yaml:7:43: deletionPolicy: the default has to be DELETE, PREVENT or ABANDON`)
}
