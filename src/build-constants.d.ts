// `scripts/vite/build-all.ts` fills these in.

/** The worker's file in the assets folder. Its name holds its hash, so versions can't mix. */
declare const GRADELET_WORKER_FILE: string;
/** The same for the WASM kernels. */
declare const GRADELET_WASM_FILE: string;
/** The same two for `trainJoint`. */
declare const GRADELET_JOINT_WORKER_FILE: string;
declare const GRADELET_JOINT_WASM_FILE: string;
/** The version of each pack that was built with this library, by name. */
declare const GRADELET_PACK_VERSIONS: Record<string, string>;
/** The files of the assets folder that each of its entry points and workers may load. */
declare const GRADELET_FILES_OF_PART: Record<string, string[]>;
/** An address inside the assets folder. Only `gradelet/vite` and the copied files define it. */
declare const GRADELET_ASSETS_URL: string | undefined;
