import { DeviceStore } from '../progress/device-store.js';
import { start } from '../start.js';
import { connect } from './lms.js';
import { LmsStore } from './lms-store.js';

start((quiz) => {
  const lms = connect();
  return lms ? new LmsStore(quiz, lms) : new DeviceStore(quiz);
});
