Version: 1
ResourceType: {From: data.aws_secretsmanager_secret_version}
Let:
  # A secret that is itself looked up is read by the same ARN or name.
  secret: 'peer_type(self.secret_id) == "" ? first(peer(self.secret_id, "arn"), peer(self.secret_id, "name"), self.secret_id) : self.secret_id'
  stage: 'first(self.version_stage, "AWSCURRENT") == "AWSCURRENT" ? "" : self.version_stage'
  version: 'given(self.version_id) ? ":${self.version_id}" : stage'
Properties:
  secret_id: {Harmless: the dynamic reference names it}
  version_id: {Harmless: the dynamic reference names it}
  version_stage: {Harmless: the dynamic reference names it}
Attributes:
  secret_string:
    Value: 'any_text(stored("secretsmanager", secret, version))'
    Warning: >-
      a dynamic reference reads it, which whoever deploys must be allowed. A resource gets a changed secret only when it is
      itself updated. A JSON key is read as text, and one that is missing fails the stack, even where the source has a fallback
