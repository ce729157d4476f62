Version: 1
Draft: true
ResourceType: {From: aws_paymentcryptography_key, To: AWS::PaymentCryptography::Key}
Properties:
  enabled: Enabled
  exportable: Exportable
  key_attributes:
    To: KeyAttributes
    Type: Map
    Schema:
      key_algorithm: KeyAlgorithm
      key_class: KeyClass
      key_modes_of_use:
        To: KeyModesOfUse
        Type: Map
        Schema:
          decrypt: Decrypt
          derive_key: DeriveKey
          encrypt: Encrypt
          generate: Generate
          no_restrictions: NoRestrictions
          sign: Sign
          unwrap: Unwrap
          verify: Verify
          wrap: Wrap
      key_usage: KeyUsage
  key_check_value_algorithm: KeyCheckValueAlgorithm
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  key_origin: KeyOrigin
  key_state: KeyState
# Unmapped: deletion_window_in_days
