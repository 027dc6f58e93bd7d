import * as pulumi from "@pulumi/pulumi";

/** What Pulumi was asked to register or read, by logical name, and to call, by token. */
export const registered = new Map<string, pulumi.runtime.MockResourceArgs>();
export const called = new Map<string, pulumi.runtime.MockCallArgs>();
/** The options of each resource, as its class handed them to Pulumi. */
export const options = new Map<string, pulumi.CustomResourceOptions>();

export const spy: pulumi.CustomResourceOptions = {
    transformations: [({ name, opts }) => void options.set(name, opts)],
};

export function secret(value: unknown) {
    return { [pulumi.runtime.specialSigKey]: pulumi.runtime.specialSecretSig, value };
}

export function settled<T>(output: pulumi.Output<T>): Promise<T> {
    return new Promise((resolve) => output.apply(resolve));
}

export function run(program: () => Promise<void>) {
    const mocks: pulumi.runtime.Mocks = {
        newResource(args) {
            registered.set(args.name, args);
            return { id: args.id || `${args.name}-id`, state: { ...args.inputs, name: `things/${args.name}`, apiId: "7", apiUrn: "theirs" } };
        },
        call(args) {
            called.set(args.token, args);
            return { ...args.inputs, name: "things/found" };
        },
    };
    // A promise that never settles would otherwise end the process with success.
    process.exitCode = 1;
    pulumi.runtime
        .setMocks(mocks)
        .then(program)
        .then(() => (process.exitCode = 0), console.error);
}
