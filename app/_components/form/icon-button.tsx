import type { ComponentProps, ReactNode } from 'react';
import { Button } from '@/app/_components/ui/button';
import { Icon, type IconName } from './icon';

export function IconButton({
  icon,
  label,
  ...rest
}: { icon: IconName; label: string } & ComponentProps<typeof Button>): ReactNode {
  return (
    <Button variant="quiet" size="sm" aria-label={label} title={label} className="shrink-0 px-0!" {...rest}>
      <Icon name={icon} />
    </Button>
  );
}
