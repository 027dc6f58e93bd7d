package server_test

import (
	"os"
	"strings"
	"testing"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/discogen/discogen/gen/internal/model"
	"github.com/discogen/discogen/gen/internal/read/openapi"
)

func TestSecrets(t *testing.T) {
	s := newStack(t, golden("secrets"))
	const getKey = `GET ` + v1 + `keys/9 => {"name":"keys/9"}`
	key := s.resource("Key").up(`{"location":"l"}`,
		`POST `+v1+`keys {} => {"name":"keys/9","privateKeyData":"hush","publicKeyData":"open"}`, getKey)
	wantProps(t, key.outputs, `{"privateKeyData":secret("hush"),"publicKeyData":"open"}`)
	wantProps(t, key.refresh(getKey).refresh(getKey).outputs,
		`{"privateKeyData":secret("hush"),"publicKeyData":"open"}`)

	const body = `"adminPassword":"p\"w<1>","tls":{"certificate":"c","privateKey":"pem-key"}`
	const program = `{"location":"l","safeId":"s","kmsKeyName":secret("my-kms"),` + body + `}`
	const post, getSafe = `POST ` + v1 + `safes?safeId=s {"kmsKeyName":"my-kms",` + body + `} => `,
		`GET ` + v1 + `safes/s => {"kmsKeyName":"my-kms","passwordSecretVersion":"my-kms/1","tls":{"certificate":"c"}}`
	safe := s.resource("Safe")
	err := safe.tryUp(program,
		post+`400 {"error":{"message":"Bad p\"w<1> or p\\\"w\\u003c1\\u003e, pem-key, my-kms."}}`)
	wantError(t, err, "Bad [secret] or [secret], [secret], [secret].")

	const concealed = `{"adminPassword":secret("p\"w<1>"),"kmsKeyName":secret("my-kms"),"tls":{"certificate":"c",` +
		`"privateKey":secret("pem-key")}}`
	safe.up(program, post+`{}`, getSafe)
	for range 2 {
		wantProps(t, safe.inputs, concealed)
		wantProps(t, safe.outputs, concealed)
		wantProps(t, safe.outputs, `{"passwordSecretVersion":secret("my-kms/1"),"safeId":"s"}`)
		safe.refresh(getSafe).wantDiff(program, "")
	}
	safe.wantDiff(strings.Replace(program, "pem-key", "new-key", 1), "tls.privateKey:UPDATE")

	if got := safe.tryCheck(`{"location":"l","adminPassword":1234}`).Failures; len(got) != 1 || got[0].Property != "" {
		t.Errorf("the engine would print the password for %v", got)
	}
	s.resource("Safe").check(`{"location":"l","safeId":secret("s"),"adminPassword":"x"}`)
	s.wantWarning("safeId is secret, but it is part of the resource's id")
}

func TestKeysOfASecretStayOutOfTheDiff(t *testing.T) {
	newKiln(t).wantDiff(kilnProgram(kilnWith(`{"a":"1","b":"2"}`, `secret({"hush":"1"})`)), "labels:UPDATE")
}

func TestAFormerSecretThatTheServerKeepsStaysSecret(t *testing.T) {
	m, _ := boxes(field("note", text), with(field("first", text), output))
	const first = `{"note":"hush","first":"hush"}`
	box := newStack(t, m).resource("Box").up(`{"note":secret("hush")}`, `POST boxes?id=b {"note":"hush"} => {}`,
		getBox+first)
	box.up(`{"note":"open"}`, getBox+first, `PATCH boxes/b?mask=note {"note":"open"} => {}`,
		getBox+`{"note":"open","first":"hush"}`)
	wantProps(t, box.outputs, `{"note":"open","first":secret("hush")}`)
}

func TestKeysOfASecretStayOutOfFailures(t *testing.T) {
	m, _ := boxes(field("tags", textMap), field("lid", lid),
		field("named", model.Type{Kind: model.KindMap, Elem: &lid}),
		with(field("codes", textMap), func(f *model.Field) { f.Secret = true }))
	newStack(t, m).resource("Box").
		wantFailures(`{"codes":{"hush":1},"lid":secret({"hush":1,"size":"x"}),"named":{"a":secret({"hush":1})},`+
			`"tags":{"open":1}}`,
			`codes["[secret]"] has to be a string, not a number`, `there is no property lid["[secret]"]`,
			`lid.size has to be an integer, not a string`,
			`there is no property named.a["[secret]"]`, `tags.open has to be a string, not a number`)
}

func TestKeysOfSecretLabelsStaySecret(t *testing.T) {
	const labels = `{"labels":{"hush":"1"}}`
	s := newStack(t, golden("update-mask"))
	s.restart(nil, `{"project":"p","defaultLabels":{"hush":"0"}}`)
	kiln := s.resource("Kiln").up(kilnProgram(`"labels":secret({"hush":"1"})`),
		`POST `+v1+`kilns?kilnId=k `+labels+` => {}`, getKiln+labels)
	wantProps(t, kiln.inputs, `{"pulumiLabels":secret({"hush":"1"})}`)
	wantProps(t, kiln.outputs, `{"pulumiLabels":secret({"hush":"1"}),"effectiveLabels":secret({"hush":"1"})}`)
}

func TestAnInputThatBecomesSecretLeavesNoPlainOutput(t *testing.T) {
	m, _ := boxes(with(field("note", text), immutable), with(field("echo", text), output))
	box := newBox(t, m, `{"note":"hush"}`, `{"note":"hush","echo":"hush!"}`)
	const marked = `{"note":secret("hush")}`
	diff := must(box.provider.Diff(t.Context(),
		&rpc.DiffRequest{Urn: box.urn, Id: box.id, Olds: box.outputs, OldInputs: box.inputs, News: box.check(marked)}))
	if diff.Changes != rpc.DiffResponse_DIFF_SOME || len(diff.Diffs)+len(diff.DetailedDiff) > 0 {
		t.Errorf("the diff is %v", diff)
	}
	wantProps(t, box.up(marked).outputs, `{"note":secret("hush"),"echo":secret("hush!")}`)
}

func TestAnImportConcealsWhatRepeatsASecret(t *testing.T) {
	m, _ := boxes(with(field("code", text), func(f *model.Field) { f.Secret = true }),
		with(field("echo", text), output), field("all", texts))
	box := newStack(t, m).resource("Box").withID("boxes/b").
		refresh(getBox + `{"code":"hush","echo":"hush!","all":["a","hush"]}`)
	wantProps(t, box.outputs, `{"code":secret("hush"),"echo":secret("hush!"),"all":["a",secret("hush")]}`)
	box.wantDiff(`{"code":secret("hush"),"all":["a",secret("hush")]}`, "")
}

func TestASecretIsCutAsItWasSent(t *testing.T) {
	s := newStack(t, golden("odd-methods"))
	s.restart(nil, `{"project":"p","zone":secret("from-a-file\n")}`)
	_, err := s.invoke("getCall", `{"callId":secret("a b:c")}`,
		`GET v1/projects/p/calls/a%20b%3Ac => 403 No from-a-file.`)
	wantError(t, err, "/calls/[secret]: 403 Forbidden: No [secret].")
}

func TestOneSecretLeavesTheRestOfAListPlain(t *testing.T) {
	m, _ := boxes(field("lids", lids))
	m.Objects[0].Fields[3].Default = 3.0
	const program = `{"lids":[{"colour":"1"},{"colour":secret("1"),"size":2}]}`
	const live = `{"lids":[{"colour":"1","size":2},{"colour":"1","size":3}]}`
	box := newStack(t, m).resource("Box").
		up(program, `POST boxes?id=b {"lids":[{"colour":"1","size":3},{"colour":"1","size":2}]} => {}`, getBox+live)
	for range 2 {
		wantProps(t, box.inputs, `{"lids":[{"colour":"1","size":3},{"colour":secret("1"),"size":2}]}`)
		wantProps(t, box.outputs, `{"lids":[{"colour":secret("1"),"size":2},{"colour":"1","size":3}]}`)
		box.refresh(getBox+live).wantDiff(program, "")
	}
	box.wantDiff(strings.Replace(program, `"size":2`, `"size":4`, 1), "lids[1].size:UPDATE")
	box.wantDiff(strings.Replace(program, `secret("1")`, `secret("2")`, 1), "lids[1].colour:UPDATE")
}

func TestAListThatIsSecretAsAWholeInStatePlansNoChange(t *testing.T) {
	m, _ := boxes(field("lids", lids))
	const live = `{"lids":[{"colour":"red"},{"colour":"hush"}]}`
	const program = `{"lids":[{"colour":"red"},{"colour":secret("hush")}]}`
	box := newStack(t, m).resource("Box").
		up(`{"lids":secret([{"colour":"red"},{"colour":"hush"}])}`, `POST boxes?id=b `+live+` => {}`, getBox+live)
	box.wantDiff(program, "")
	box.refresh(getBox+live).wantDiff(program, "")
}

func TestSecretsInUntypedValuesStayHidden(t *testing.T) {
	m, _ := boxes(field("any", model.Type{Kind: model.KindAny}), field("tags", textMap))
	const sent = `{"any":{"all":[1,{"n":7}],"on":true},"tags":{"a":"b","c":"d"}}`
	const live = `{"any":{"all":[{"n":"7"},1],"on":true},"tags":{"a":"B","c":"d"}}`
	const program = `{"any":{"all":[1,{"n":secret(7)}],"on":secret(true)},"tags":{"a":secret("b"),"c":"d"}}`
	box := newStack(t, m).resource("Box").up(program, `POST boxes?id=b `+sent+` => {}`, getBox+live)
	for range 2 {
		wantProps(t, box.outputs, `{"any":{"all":[{"n":secret("7")},1],"on":secret(true)}}`)
		wantProps(t, box.outputs, `{"tags":{"a":secret("B"),"c":"d"}}`)
		box.refresh(getBox + live)
	}
}

func TestAnImportConcealsSecretFieldsInLists(t *testing.T) {
	m, _ := boxes(field("lids", lids), field("named", model.Type{Kind: model.KindMap, Elem: &lid}))
	m.Objects[0].Fields[0].Secret = true
	box := newStack(t, m).resource("Box").withID("boxes/b").
		refresh(getBox + `{"lids":[{"colour":"x","size":1},{"size":2}],"named":{"a":{"colour":"y"}}}`)
	const concealed = `{"lids":[{"colour":secret("x"),"size":1},{"size":2}],"named":{"a":{"colour":secret("y")}}}`
	wantProps(t, box.inputs, concealed)
	wantProps(t, box.outputs, concealed)
	box.wantDiff(concealed, "")
}

func TestAKeyThatOnlyCreateReturnsIsKept(t *testing.T) {
	path := casePath("shown-once-credential", "openapi.yaml")
	s := newStack(t, inferred(must(openapi.Read(path, must(os.ReadFile(path)), openapi.Options{}))))
	const program, get = `{"label":"a"}`, `GET api_keys/1 => {"id":"1","label":"a"}`
	key := s.resource("ApiKey").
		up(program, `POST api_keys `+program+` => 201 {"id":"1","label":"a","value":"hush"}`, get)
	for range 3 {
		wantProps(t, key.outputs, `{"value":secret("hush")}`)
		key.refresh(get).wantDiff(program, "")
	}
}
