package infer

import (
	"fmt"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/model"
)

const place1 = "projects/{project}/locations/{location}"

func TestFieldBehaviour(t *testing.T) {
	m := infer(t, "field-behaviour", "")
	tree := resource(t, m, "Tree").Fields
	equal(t, "mandatory", fieldNames(tree, (*model.Field).RequiredInSDK), "location row variety")
	equal(t, "outputs", fieldNames(tree, func(f *model.Field) bool { return f.Output }), "girth health name plantTime")
	equal(t, "immutable", fieldNames(tree, func(f *model.Field) bool { return f.Immutable }),
		"location project rootstock treeId variety")
	equal(t, "optional", fieldNames(tree, func(f *model.Field) bool { return !f.Output && !f.Required }),
		"deletionPolicy note pollinator rootstock soilTest watering")
	watering := m.Object("TreeWatering").Fields
	equal(t, "mandatory in watering", fieldNames(watering, (*model.Field).RequiredInSDK), "litres")
	equal(t, "nextTime is an output", field(t, m, tree, "watering.nextTime").Output, true)
	equal(t, "soilTest is input-only", field(t, m, tree, "soilTest").InputOnly, true)
	equal(t, "location's doc", field(t, m, tree, "location").Doc, "The location that the resource belongs to.")
	equal(t, "why kilos is immutable",
		field(t, m, resource(t, m, "Crate").Fields, "kilos").Why.Immutable, "no-update")
}

func TestSecrets(t *testing.T) {
	secrets := func(m *model.Module) string {
		isSecret := func(f *model.Field) bool { return f.Secret }
		return fieldNames(m.Resource("Key").Fields, isSecret) + " " + fieldNames(m.Resource("Safe").Fields, isSecret) +
			" " + fieldNames(m.Object("SafeTls").Fields, isSecret)
	}
	equal(t, "inferred", secrets(infer(t, "secrets", "")), "privateKeyData adminPassword privateKey")
	equal(t, "overridden", secrets(infer(t, "secrets", `resources:
  Key: {fields: {privateKeyData: {secret: false}, publicKeyData: {secret: true}}}
  Safe: {fields: {"tls.*": {secret: true}}}`)), "publicKeyData adminPassword certificate privateKey")
}

func TestNameCollisions(t *testing.T) {
	m := infer(t, "name-collisions", "")
	equal(t, "resources", resourceNames(m), "Index Provider Widget WidgetOutput")
	widget := resource(t, m, "Widget")
	equal(t, "renamed fields", join(widget.Fields, func(f *model.Field) string {
		if f.Wire == "" || f.Wire == f.Name {
			return ""
		}
		return f.Wire + ">" + f.Name
	}), "args>apiArgs constructor>apiConstructor id>apiId IPAddress>apiIpAddress opts>apiOpts pulumi>apiPulumi "+
		"resourceName>apiResourceName @type>apiType urn>apiUrn")
	equal(t, "from in Python", field(t, m, widget.Fields, "from").Python, "from_")
	equal(t, "the type of args", field(t, m, widget.Fields, "apiArgs").Type.Name, "WidgetArgsType")
	equal(t, "the type of state", field(t, m, widget.Fields, "state").Type.Name, "WidgetStateEnum")
	equal(t, "Widget's output helper", widget.Symbol("WidgetOutput"), "WidgetOutputType")
	equal(t, "getWidget's output form", m.Function("getWidget").OutputPython(), "get_widget_output_form")
}

func TestOddMethods(t *testing.T) {
	m := infer(t, "odd-methods", "")
	equal(t, "resources", resourceNames(m), "Feature Handset Settings Trunk")
	feature, handset := m.Resource("Feature").Lifecycle, m.Resource("Handset").Lifecycle
	equal(t, "enable", request(feature.Create), "POST v1/projects/{project}/features/{feature_id}:enable")
	equal(t, "disable", request(feature.Delete), "POST v1/projects/{project}/features/{feature_id}:disable")
	equal(t, "gone", fmt.Sprint(*feature.Gone), "{state [DISABLED]}")
	equal(t, "register", request(handset.Create),
		"POST v1/projects/{project}/handsets:register handset=resource handsetId=handset_id")
	equal(t, "unregister", request(handset.Delete), "POST v1/projects/{project}/handsets/{handset_id}:unregister")
	equal(t, "a singleton's create", request(m.Resource("Settings").Lifecycle.Create),
		"PATCH v1/projects/{project}/settings body=resource ?updateMask=mask")
	for _, name := range []string{"Settings", "Trunk"} {
		r := m.Resource(name)
		equal(t, name+" is only forgotten", r.Lifecycle.Delete == nil &&
			strings.Contains(strings.Join(r.Notes, " "), "sends nothing"), true)
	}
	equal(t, "list", request(m.Function("listCalls").Call),
		"GET v1/projects/{project}/calls ?pageToken=pageToken ?filter=filter")
	equal(t, "get", request(m.Function("getCall").Call), "GET v1/projects/{project}/calls/{call_id}")
}

func TestIAM(t *testing.T) {
	m := infer(t, "iam", "")
	equal(t, "resources", resourceNames(m),
		"Locker LockerIamBinding LockerIamMember LockerIamPolicy Room RoomIamBinding RoomIamMember RoomIamPolicy")
	equal(t, "GET", request(m.Resource("LockerIamMember").IAM.Get), "GET v1/"+
		place1+"/lockers/{locker_id}:getIamPolicy ?options.requestedPolicyVersion=const")
	equal(t, "POST", request(m.Function("getRoomIamPolicy").Call), "POST v1/"+
		place1+"/rooms/{room_id}:getIamPolicy options.requestedPolicyVersion=const")
	equal(t, "a member's inputs", fieldNames(m.Resource("RoomIamMember").Inputs(), anyField),
		"condition location member project role roomId")
	for name, says := range map[string]string{
		"Policy": "overwrites everything", "Binding": "overwrites one role", "Member": "overwrites nothing",
	} {
		equal(t, name+" "+says, strings.Contains(m.Resource("RoomIam"+name).Doc, says), true)
	}
}

func TestImportAndPaths(t *testing.T) {
	m := infer(t, "import-and-paths", "")
	equal(t, "resources", resourceNames(m), "Cache OrganizationRoute Route Tile")
	cache, tile := m.Resource("Cache"), m.Resource("Tile")
	equal(t, "imports", fmt.Sprint(cache.ID.Imports), "["+
		place1+"/caches/{cache_id} {project}/{location}/{cache_id} {location}/{cache_id}]")
	equal(t, "a cache's inputs", fieldNames(cache.Inputs(), anyField),
		"cacheId deletionPolicy location locationId project")
	equal(t, "a tile's inputs", fieldNames(tile.Inputs(), anyField), "caption deletionPolicy name shelf")
	equal(t, "read", request(tile.Lifecycle.Read), "GET v1/shelves/{shelf}/tiles/{name}")
}

func TestAutoNaming(t *testing.T) {
	m := infer(t, "auto-naming", "")
	generated := func(name string) string {
		return join(m.Resource(name).Fields, func(f *model.Field) string {
			if f.AutoName == nil {
				return ""
			}
			return f.Name + " " + f.Pattern + string(f.Expand)
		})
	}
	equal(t, "Kennel", generated("Kennel"), "kennelId ^[a-z][a-z0-9-]{0,18}[a-z0-9]$")
	equal(t, "Collar", generated("Collar"), "name [a-z][a-z0-9]{2,11}")
	equal(t, "Walk", generated("Walk"), "name "+place1+"/walks/{value}")
	equal(t, "Licence", generated("Licence"), "")
	equal(t, "who names a licence", *m.Resource("Licence").ID.Assigned,
		model.Assigned{Param: "licence_id", Wire: "name"})
	equal(t, "a licence's name is an output", field(t, m, m.Resource("Licence").Fields, "name").Output, true)
}

func TestLongRunning(t *testing.T) {
	m := infer(t, "long-running", "")
	equal(t, "resources", resourceNames(m), "Buoy Dock")
	equal(t, "functions", functionNames(m), "getBuoy getDock")
	for name, want := range map[string]string{
		"Dock": "v1/{+operation} {done [true]}",
		"Buoy": "v1/projects/{project}/zones/{zone}/operations/{operation} {status [DONE]}",
	} {
		for _, call := range m.Resource(name).Calls() {
			if call.Step != "read" {
				equal(t, name+" "+call.Step, fmt.Sprint(call.Wait.Poll, " ", call.Wait.Done), want)
			}
		}
	}
}

func TestUpdateMask(t *testing.T) {
	m := infer(t, "update-mask", "")
	kiln, glaze := m.Resource("Kiln"), m.Resource("Glaze")
	equal(t, "in the query", request(kiln.Lifecycle.Updates[0].Call), "PATCH v1/"+
		place1+"/kilns/{kiln_id} body=resource ?updateMask=mask")
	equal(t, "in the body", request(glaze.Lifecycle.Updates[0].Call), "PATCH v1/"+
		place1+"/glazes/{glaze_id} glaze=resource updateMask=mask")
	equal(t, "inputs", fieldNames(kiln.Inputs(), anyField),
		"config deletionPolicy displayName kilnId labels location locked project")
	equal(t, "roles", fieldNames(kiln.Fields, func(f *model.Field) bool { return f.Role != "" }),
		"deletionPolicy effectiveLabels etag labels pulumiLabels")
	equal(t, "immutable in config",
		fieldNames(m.Object("KilnConfig").Fields, func(f *model.Field) bool { return f.Immutable }), "fuel")
}
