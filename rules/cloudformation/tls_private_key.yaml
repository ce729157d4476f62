Version: 1
ResourceType: {From: tls_private_key, To: AWS::SecretsManager::Secret}
Let:
  specs: >-
    {RSA2048 = "RSA_2048", RSA3072 = "RSA_3072", RSA4096 = "RSA_4096", ED25519 = "ECC_NIST_EDWARDS25519",
    ECDSAP256 = "ECC_NIST_P256", ECDSAP384 = "ECC_NIST_P384", ECDSAP521 = "ECC_NIST_P521"}
  size: 'self.algorithm == "RSA" ? tostring(self.rsa_bits) : self.algorithm == "ECDSA" ? self.ecdsa_curve : ""'
  spec: 'lookup(specs, "${self.algorithm}${size}", null)'
  version: '":${att_of("Pair", "Version")}"'
Properties:
  rsa_bits: {Default: 2048, Harmless: only an RSA key has it}
  ecdsa_curve: {Default: P224, Harmless: only an ECDSA key has it}
Constants: {Description: A private key for this stack}
Resources:
  Maker:
    Type: AWS::KMS::Key
    Constants: {Description: Makes a key pair for this stack, PendingWindowInDays: 7}
  Pair:
    Type: Custom::PrivateKey
    Set:
      Spec: 'given(spec) ? spec : unsupported("KMS makes only RSA keys of 2048, 3072 or 4096 bits, Ed25519 keys, and keys on P256, P384 or P521")'
      Key: att_of("Maker", "Arn")
      Secret: ref()
    Helper:
      Kind: private_key
      Allow:
        - {Actions: [kms:GenerateDataKeyPair], On: 'att_of("Maker", "Arn")'}
        - {Actions: [secretsmanager:GetSecretValue, secretsmanager:PutSecretValue], On: ref()}
Attributes:
  id: {Value: 'att_of("Pair", "PublicSha1")'}
  public_key_pem: {Value: 'att_of("Pair", "PublicPem")'}
  public_key_openssh: {Value: 'att_of("Pair", "PublicOpenSsh")'}
  public_key_fingerprint_md5: {Value: 'att_of("Pair", "PublicMd5")'}
  public_key_fingerprint_sha256: {Value: 'att_of("Pair", "PublicSha256")'}
  private_key_pem: {Value: 'any_text(stored("secretsmanager", ref(), version, "PrivatePem"))'}
  private_key_pem_pkcs8: {Value: 'any_text(stored("secretsmanager", ref(), version, "PrivatePkcs8"))'}
  private_key_openssh: {Value: 'any_text(stored("secretsmanager", ref(), version, "PrivateOpenSsh"))'}
Checks:
  - {When: 'true', Code: differs, Warning: "the stack has a KMS key make the pair, and keeps it in a Secrets Manager secret; both are billed"}
