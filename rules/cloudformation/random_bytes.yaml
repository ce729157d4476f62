Version: 1
ResourceType: {From: random_bytes, To: AWS::SecretsManager::Secret}
Let:
  version: '":${att_of("Value", "Version")}"'
Constants: {Description: Random bytes for this stack}
Resources:
  Value:
    Type: Custom::Random
    Constants: {What: bytes}
    Set: {Length: self.length, Keepers: self.keepers, Secret: ref()}
    Helper:
      Kind: generate
      Allow: [{Actions: [secretsmanager:GetSecretValue, secretsmanager:PutSecretValue], On: ref()}]
Attributes:
  hex: {Value: 'stored("secretsmanager", ref(), version, "Hex")'}
  base64: {Value: 'stored("secretsmanager", ref(), version, "Base64")'}
Checks:
  - {When: 'true', Code: differs, Warning: "the stack keeps it in a Secrets Manager secret, which is billed"}
