import { mount } from '@/components/common/mount';
import { PopupPage } from '@/components/popup/popup-page';
import { Popup } from '@/lib/app/popup/popup';

mount(<PopupPage popup={new Popup()} />);
