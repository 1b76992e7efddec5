import { useState, type ComponentType, type ReactNode } from 'react';
import { Segmented } from '@/app/_components/form/segmented';
import { Button } from '@/app/_components/ui/button';
import { isSameDesign } from '@/lib/design/keep-unchanged';
import type { Design } from '@/lib/design/schema';
import type { Evaluation } from '@/lib/report/evaluate';
import { useSelected, useSession } from '../session/context';
import { FillTool } from './fill-tool';
import { FirepowerTool } from './firepower-tool';
import { OptimizeTool } from './optimize-tool';
import { PlantTool } from './plant-tool';
import { RepairTool } from './repair-tool';
import type { ToolProps } from './tool';
import { kept } from './use-kept';

const TOOLS = {
  'Fill armor': FillTool,
  'Find a plant': PlantTool,
  Optimize: OptimizeTool,
  'Make it legal': RepairTool,
  Firepower: FirepowerTool,
} satisfies Record<string, ComponentType<ToolProps>>;

type ToolName = keyof typeof TOOLS;

const CHOICES = (Object.keys(TOOLS) as ToolName[]).map((name) => ({ value: name, label: name }));

const useToolName = kept<ToolName>(({ evaluation }) => (evaluation.legal ? 'Fill armor' : 'Make it legal'));

interface Applied {
  readonly before: Evaluation;
  readonly design: Design;
  readonly done: string;
}

/** The button that was pressed is now off or gone, so focus moves on. */
function takeFocus(button: HTMLButtonElement | null): void {
  button?.focus({ preventScroll: true });
}

/** Shown for as long as Undo would take back just this change. On a phone the toolbar's Undo is out of reach. */
function UndoBar({ before, design, done }: Applied): ReactNode {
  const { undo } = useSession();
  const isLastStep = useSelected(
    ({ history }) => history.past.at(-1) === before && isSameDesign(history.present.design, design),
  );
  return (
    isLastStep && (
      <div className="bg-panel border-ink sticky bottom-2 flex items-center justify-between gap-3 rounded-sm border py-1.5 pr-1.5 pl-3 shadow-lg lg:fixed lg:right-10 lg:bottom-6 lg:z-30 lg:mb-0 lg:max-w-md">
        <p role="status">{done}</p>
        <Button
          ref={takeFocus}
          size="sm"
          className="shrink-0"
          onClick={({ currentTarget }) => {
            currentTarget.closest<HTMLElement>('[role=tabpanel]')?.focus({ preventScroll: true });
            undo();
          }}
        >
          Undo
        </Button>
      </div>
    )
  );
}

export function WorkshopTab(): ReactNode {
  const session = useSession();
  const [name, setName] = useToolName();
  const [applied, setApplied] = useState<Applied>();
  const Tool = TOOLS[name];
  const apply = (design: Design, done: string): void => {
    setApplied({ before: session.evaluation, design, done });
    session.replace(design);
  };
  return (
    <div data-workshop className="space-y-3 text-sm [&>[role=radiogroup]:first-child]:flex-wrap">
      <Segmented
        label="Tool"
        value={name}
        choices={CHOICES}
        onChange={(next) => {
          setName(next);
          setApplied(undefined);
        }}
      />
      <Tool onApply={apply} />
      {applied && <UndoBar {...applied} />}
    </div>
  );
}
