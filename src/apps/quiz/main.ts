import { DeviceStore } from './progress/device-store.js';
import { start } from './start.js';

start((quiz) => new DeviceStore(quiz));
