// Runs a Pulumi program inline: node driver.js PROGRAM.js up|preview
import { LocalWorkspace } from "@pulumi/pulumi/automation";

async function main(file: string, command: string): Promise<void> {
    const program = async (): Promise<Record<string, unknown>> => ({ ...require(file) });
    const stack = await LocalWorkspace.selectStack({ stackName: "test", projectName: "test", program }, { workDir: "." });
    const onOutput = (text: string): void => void process.stdout.write(text);
    const changes =
        command === "up"
            ? (await stack.up({ onOutput })).summary.resourceChanges
            : (await stack.preview({ onOutput, diff: true })).changeSummary;
    console.log("\nchanges:", JSON.stringify(changes));
}

void main(process.argv[2], process.argv[3]);
