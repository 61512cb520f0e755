import { mount } from '@/components/common/mount';
import { PanelPage } from '@/components/panel/panel-page';
import { Panel } from '@/lib/app/panel/panel';

mount(<PanelPage panel={new Panel()} />);
