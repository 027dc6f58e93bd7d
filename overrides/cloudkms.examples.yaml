version: 1
api: cloudkms

resources:
  KeyRing:
    examples:
      - title: A named key ring
        name: ring
        inputs: &ring {location: europe-west1, keyRingId: storefront}
  CryptoKey:
    examples:
      - title: A symmetric key in a hardware module
        with:
          ring: {resource: KeyRing, inputs: *ring}
        name: backups
        inputs:
          location: europe-west1
          keyRing: ${ring.keyRingId}
          purpose: ENCRYPT_DECRYPT
          versionTemplate: {algorithm: GOOGLE_SYMMETRIC_ENCRYPTION, protectionLevel: HSM}
