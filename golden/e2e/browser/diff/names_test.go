package diff_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/discogen/discogen/golden/e2e/harness"
)

type object = map[string]any

func collection(name, schema string) object {
	method := func(id, verb, parameter, path, response string) object {
		pattern := "^projects/[^/]+$"
		if parameter == "name" {
			pattern = "^projects/[^/]+/" + name + "/[^/]+$"
		}
		return object{
			"id": "depot.projects." + name + "." + id, "httpMethod": verb, "path": "v1/{+" + parameter + "}" + path,
			"parameters": object{
				parameter: object{"location": "path", "required": true, "type": "string", "pattern": pattern},
			},
			"response": object{"$ref": response},
		}
	}
	create := method("create", "POST", "parent", "/"+name, schema)
	create["request"] = object{"$ref": schema}
	return object{"methods": object{
		"create": create,
		"get":    method("get", "GET", "name", "", schema),
		"delete": method("delete", "DELETE", "name", "", schema),
		"list":   method("list", "GET", "parent", "/"+name, "List"+schema+"sResponse"),
	}}
}

// depot is an API in which two resources share a schema, and a third has a name that starts like theirs.
// Of the properties, a minus marks those that the new release lacks, and a plus those that the old one does.
func depot(t *testing.T, old bool) string {
	t.Helper()
	schemas := object{}
	for name, properties := range map[string]string{
		"Disk": "name -ipAddress key:Key -backup:Backup", "DiskSet": "name -disk +plan:Plan", "Plan": "days tier:enum",
		"Key": "kmsKey -rawKey", "Backup": "windowHours",
		"ListDisksResponse": "nextPageToken", "ListDiskSetsResponse": "nextPageToken",
	} {
		listed := object{}
		for property := range strings.FieldsSeq(properties) {
			property, gone := strings.CutPrefix(property, "-")
			property, added := strings.CutPrefix(property, "+")
			property, schema, nested := strings.Cut(property, ":")
			switch {
			case gone && !old, added && old:
			case schema == "enum":
				listed[property] = object{"type": "string", "enum": []string{"HOT", "COLD"}}
			case nested:
				listed[property] = object{"$ref": schema}
			default:
				listed[property] = object{"type": "string", "description": "Some text."}
			}
		}
		if item, isList := strings.CutSuffix(strings.TrimPrefix(name, "List"), "sResponse"); isList {
			listed["items"] = object{"type": "array", "items": object{"$ref": item}}
		}
		schemas[name] = object{"id": name, "type": "object", "properties": listed}
	}
	document, err := json.Marshal(object{
		"discoveryVersion": "v1", "name": "depot", "version": "v1", "rootUrl": "https://depot.example.invalid/",
		"schemas": schemas,
		"resources": object{"projects": object{"resources": object{
			"disks":       collection("disks", "Disk"),
			"regionDisks": collection("regionDisks", "Disk"),
			"diskSets":    collection("diskSets", "DiskSet"),
		}}},
	})
	if err != nil {
		t.Fatal(err)
	}
	return string(document)
}

func TestANameFindsExactlyItsChanges(t *testing.T) {
	dir := t.TempDir()
	harness.Write(t, filepath.Join(dir, "old.json"), depot(t, true))
	harness.Write(t, filepath.Join(dir, "new.json"), depot(t, false))
	page, _ := harness.Try(dir, nil, harness.Discogen(t), // It has findings.
		"diff", "./old.json", "./new.json", "--package", "acme", "--format", "html")
	if !strings.HasPrefix(page, "<!doctype html>") {
		t.Fatal(page)
	}
	harness.Write(t, filepath.Join(dir, "site", "report.html"), page)
	harness.Browse(t, filepath.Join(dir, "site"), "names.cjs")
}
