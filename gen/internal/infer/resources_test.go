package infer

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/infer/rule"
	"github.com/discogen/discogen/gen/internal/model"
)

const (
	zone = "projects/{project}/zones/{zone}"
	barn = "farm/v1/" + zone + "/barns/{name}"
)

func TestShapes(t *testing.T) {
	m := infer(t, "farm.json", "")
	equal(t, "resources", join(m.Resources, func(r *model.Resource) string {
		return r.Name + ":" + string(r.Why.Exists)
	}),
		"Barn:create-and-get BarnIamBinding:iam-policy BarnIamMember:iam-policy BarnIamPolicy:iam-policy "+
			"BarnRule:add-and-get "+
			"BarnStall:add-and-remove Gate:create-and-list Ledger:create-and-get Token:create-and-get")
	equal(t, "functions", functionNames(m),
		"getBarn getBarnDoorCode getBarnIamPolicy getBarnRule getBarnStall getGate getHarvest getLedger "+
			"getToken listGates")

	rules, stall, gate := m.Resource("BarnRule"), m.Resource("BarnStall").Lifecycle, m.Resource("Gate").Lifecycle
	equal(t, "a rule's id", rules.ID.Format, zone+"/barns/{barn}/rules/{priority}")
	equal(t, "removeRule", request(rules.Lifecycle.Delete), "POST farm/v1/"+
		zone+"/barns/{barn}/removeRule ?priority=priority")
	equal(t, "a stall is found", fmt.Sprint(stall.Read.Result, stall.Find), "stalls[{name name [] false }]")
	equal(t, "removeStall", request(stall.Delete), "POST farm/v1/"+zone+"/barns/{barn}/removeStall name=name")
	equal(t, "a gate is found", fmt.Sprint(gate.Read.Result, gate.Find, gate.Read.Paging.Next),
		"items[{name name [] false }]nextPageToken")
	equal(t, "a policy that is the body", request(m.Resource("BarnIamPolicy").IAM.Set), "PUT farm/v1/"+
		zone+"/barns/{barn}/iam body=resource")

	ledger, token := m.Resource("Ledger"), m.Resource("Token")
	equal(t, "a reference object", request(ledger.Lifecycle.Create),
		"POST farm/v1/projects/{project}/ledgers body=resource ledgerReference.ledgerId=ledger_id "+
			"ledgerReference.projectId=project")
	id := field(t, m, ledger.Fields, "ledgerId")
	equal(t, "rules for a name", fmt.Sprint(id.Pattern, *id.AutoName), "[a-z][a-z0-9_]*{40}")
	equal(t, "PUT", ledger.Lifecycle.Updates[0].Style, model.Replaced)
	equal(t, "what only create returns", fmt.Sprint(token.Lifecycle.Create.Result, token.Lifecycle.Create.Beside),
		"metadata[secret]")
	equal(t, "it is secret", field(t, m, token.Fields, "secret").Secret, true)
}

func TestSettersDecideWhatIsImmutable(t *testing.T) {
	r := infer(t, "farm.json", "").Resource("Barn")
	equal(t, "updates", join(r.Lifecycle.Updates, func(u model.Update) string { return request(u.Call) + ";" }),
		"POST "+barn+"/setLabels labelFingerprint=labelFingerprint labels=labels; POST "+barn+"/setRoof body=roof;")
	equal(t, "mutable", fieldNames(r.Inputs(), func(f *model.Field) bool { return !f.Immutable }),
		"deletionPolicy labels roof")
}

func TestEveryMethodIsUsedOrExcused(t *testing.T) {
	m := infer(t, "farm.json", "")
	equal(t, "skipped", join(m.Skipped, func(s model.Skipped) string { return s.Method }),
		"farm.barns.empty farm.barns.resize farm.harvests.patch farm.zoneOperations.get")
	for _, skipped := range m.Skipped {
		equal(t, skipped.Method+" has a reason", skipped.Reason != "", true)
	}
	pasted := infer(t, "farm.json", m.Skipped[2].Override)
	equal(t, "the suggested override", request(resource(t, pasted, "Harvest").Lifecycle.Create), "PATCH farm/v1/"+
		zone+"/harvests/{name} body=resource")
}

func TestTypes(t *testing.T) {
	m := infer(t, "farm.json", "")
	fields := m.Resource("Barn").Fields
	var spell func(model.Type) string
	spell = func(t model.Type) string {
		if t.Elem != nil {
			return string(t.Kind) + " of " + spell(*t.Elem)
		}
		return strings.TrimSpace(string(t.Kind) + " " + t.Name)
	}
	for path, want := range map[string]string{
		"feedPlan": "object BarnFeedPlan", "feedPlans": "list of object BarnFeedPlanItem",
		"stalls": "list of object BarnStallItem",
		"grid":   "list of list of object BarnGrid", "byName": "map of object BarnByName", "extra": "any",
		"switch": "map of any", "family": "object BarnAnimal", "family.young": "list of object BarnAnimal",
		"capacity.bales": "string", "state": "enum BarnStateEnum",
	} {
		equal(t, path, spell(field(t, m, fields, path).Type), want)
	}
	equal(t, "a type cannot need itself",
		fieldNames(m.Object("BarnAnimal").Fields, (*model.Field).RequiredInSDK), "tag")
	equal(t, "constants", join(m.Enum("BarnCapacityKind").Values, func(v model.EnumValue) string {
		return v.Name + "/" + v.Python
	}),
		"Checkbox/CHECKBOX CheckBox/CHECK_BOX NotSet/NOT_SET NotSetAlt/NOT_SET_ALT Value30fps/VALUE30FPS "+
			"Value/VALUE Map/MAP")
}

func TestANewcomerRenamesNothingThatWasReleased(t *testing.T) {
	result, _ := try(t, Input{API: parse(t, document(t, "import-and-paths")),
		Released: map[string]string{"organizations.routes": "Route"}}, "")
	equal(t, "resources", resourceNames(result.Modules[0]), "Cache ProjectRoute Route Tile")

	result, _ = try(t, Input{API: parse(t, document(t, "farm.json")),
		Released: map[string]string{"barns/feedPlans": "BarnFeedPlan"}}, "")
	m := result.Modules[0]
	equal(t, "the newcomer", field(t, m, m.Resource("Barn").Fields, "feedPlan").Type.Name, "BarnFeedPlanType")

	result, _ = try(t, Input{API: parse(t, document(t, "farm.json")),
		Released: map[string]string{"barns/stalls": "BarnStall"}}, "")
	m = result.Modules[0]
	equal(t, "a type before a new resource",
		field(t, m, m.Resource("Barn").Fields, "stalls").Type.Elem.Name, "BarnStall")
	resource(t, m, "BarnStallResource")
}

func TestWhatTheStableVersionLacksIsBeta(t *testing.T) {
	preview := document(t, "farm.json")
	stable := strings.NewReplacer(`"gates"`, `"doors"`, `"colour"`, `"pitch"`, `"EMPTY"`, `"BARE"`).Replace(preview)
	result, _ := try(t, Input{API: parse(t, preview), Stable: parse(t, stable)}, "")
	m := result.Modules[0]
	equal(t, "resources", fmt.Sprint(m.Resource("Gate").Beta, m.Function("listGates").Beta, m.Resource("Barn").Beta),
		"true true false")
	fields := m.Resource("Barn").Fields
	equal(t, "fields", fmt.Sprint(field(t, m, fields, "roof.colour").Beta, field(t, m, fields, "roof").Beta),
		"true false")
	equal(t, "values", join(m.Enum("BarnStateEnum").Values,
		func(v model.EnumValue) string { return fmt.Sprint(v.Beta) }), "false true")
}

func TestAStrippedDocumentWarnsAndCanBorrow(t *testing.T) {
	var padding strings.Builder
	for i := range 50 {
		fmt.Fprintf(&padding, `"Pad%d": {"properties": {"x": {"type": "string", "description": "Padding."}}},`, i)
	}
	whole := strings.Replace(document(t, "field-behaviour"), `"schemas": {`, `"schemas": {`+padding.String(), 1)
	stripped := strings.ReplaceAll(whole, `"description"`, `"removed"`)
	result, _ := try(t, Input{API: parse(t, stripped)}, "")
	equal(t, "warns", len(result.Warnings) == 1 && strings.Contains(result.Warnings[0], "stripped"), true)
	equal(t, "without", fieldNames(result.Modules[0].Resource("Tree").Fields, (*model.Field).RequiredInSDK),
		"location row")
	result, _ = try(t, Input{API: parse(t, stripped), Borrow: parse(t, whole)}, "")
	equal(t, "with", fieldNames(result.Modules[0].Resource("Tree").Fields, (*model.Field).RequiredInSDK),
		"location row variety")
	equal(t, "warnings with", len(result.Warnings), 0)
}

func TestTheManualExplainsEveryRule(t *testing.T) {
	var manual []byte
	for _, page := range []string{"inference.md", "data.md"} {
		text, err := os.ReadFile("../../../docs/" + page)
		if err != nil {
			t.Fatal(err)
		}
		manual = append(manual, text...)
	}
	for name := range rule.Explanations {
		equal(t, string(name)+" is explained", strings.Contains(string(manual), "| `"+string(name)+"` |"), true)
	}
}

// farmWith infers the farm once some of its text is replaced.
func farmWith(t *testing.T, oldAndNew ...string) *model.Module {
	t.Helper()
	result, _ := try(t, Input{API: parse(t, strings.NewReplacer(oldAndNew...).Replace(document(t, "farm.json")))}, "")
	return result.Modules[0]
}

func TestTheAPIsOwnMethodsCanMakeAResource(t *testing.T) {
	m := farmWith(t, `"tokens": {`, `"": {`)
	equal(t, "its lookup", m.Function("getResource").Resource, resource(t, m, "Resource").Token)
}

func TestAParameterInTheBasePathIsAnInput(t *testing.T) {
	m := farmWith(t, `"farm/v1/"`, `"tenants/{tenant}/"`)
	equal(t, "id", resource(t, m, "Gate").ID.Format, "tenants/{tenant}/"+zone+"/gates/{name}")
}

func TestAParameterWithNoNameIsLeftOut(t *testing.T) {
	m := farmWith(t, `"pageToken"`, `""`)
	equal(t, "list", request(m.Function("listGates").Call), "GET farm/v1/"+zone+"/gates")
}

func TestAnAnswerMayWrapWhatCreateTakes(t *testing.T) {
	m := farmWith(t, `"response": {"$ref": "Ledger"}`, `"response": {"$ref": "Wrapper"}`,
		`"schemas": {`, `"schemas": {"Wrapper": {"properties": {"data": {"$ref": "Ledger"}, "errorCode": `+
			`{"type": "string"}}},`)
	ledger := resource(t, m, "Ledger")
	equal(t, "where the answers hold it", ledger.Lifecycle.Create.Result+" "+ledger.Lifecycle.Read.Result, "data data")
	equal(t, "fields", fieldNames(ledger.Fields, anyField), "deletionPolicy ledgerId ledgerReference note project")
}

func TestADescriptionCanTellWhichParameterIsTheID(t *testing.T) {
	const create = `"path": "projects/{project}/tokens", "parameters": {`
	m := farmWith(t, create, create+`"label": {"type": "string", "location": "query", "description": "The ID `+
		`to use for the token."},`)
	equal(t, "id", resource(t, m, "Token").ID.Format, "projects/{project}/tokens/{label}")
}

func TestWhatAnUpdateCreates(t *testing.T) {
	const history, patch = `"Output only. When."`, `"PATCH", "path": ` +
		`"projects/{project}/zones/{zone}/harvests/{harvest}", "parameters": {`
	for _, c := range []struct {
		edits            []string
		found, immutable model.Rule
	}{
		{[]string{history, `""`}, rule.Adopted, rule.FixedAlready},
		{[]string{"harvests/{harvest}", "harvest"}, rule.Singleton, rule.FixedAlready},
		{[]string{patch, patch + `"allowMissing": {"type": "boolean", "location": "query"},`}, rule.CreateByUpdate,
			rule.ImmutableMark},
	} {
		m := farmWith(t, append(c.edits, `"note": {`, `"note": {"description": "Immutable. Why.", `)...)
		r := resource(t, m, "Harvest")
		why := field(t, m, r.Fields, "note").Why
		equal(t, "found by", r.Why.Exists.Rule(), c.found)
		equal(t, "a field marked as immutable", why.Output.Rule()+why.Immutable.Rule(), c.immutable)
	}
}

func TestWhatCanBeRestoredIsGoneOnceDeleted(t *testing.T) {
	m := farmWith(t, `"empty": {`, `"undelete": {`, `"EMPTY"`, `"DELETED"`)
	equal(t, "gone", fmt.Sprint(m.Resource("Barn").Lifecycle.Gone), "&{state [DELETED]}")
}

func TestAKeyInThePathOfCreateLeavesTheSchemaAsItIs(t *testing.T) {
	described := parse(t, strings.Replace(document(t, "farm.json"), "/addRule", "/priorities/{priority}", 1))
	try(t, Input{API: described}, "")
	equal(t, "the field's description", described.Schemas["Rule"].Field("priority").Doc, "")
}

func TestAFieldWithNoNameIsNotTheID(t *testing.T) {
	m := farmWith(t, `"feedPlan"`, `""`)
	equal(t, "id", resource(t, m, "Barn").ID.Format, zone+"/barns/{name}")
}
