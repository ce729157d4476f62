Version: 1
Draft: true
ResourceType: {From: aws_transfer_connector, To: AWS::Transfer::Connector}
Properties:
  access_role: AccessRole
  as2_config:
    To: As2Config
    Type: Map
    Schema:
      compression: Compression
      encryption_algorithm: EncryptionAlgorithm
      local_profile_id: LocalProfileId
      mdn_response: MdnResponse
      mdn_signing_algorithm: MdnSigningAlgorithm
      message_subject: MessageSubject
      partner_profile_id: PartnerProfileId
      signing_algorithm: SigningAlgorithm
  egress_config:
    To: EgressConfig
    Type: Map
    Schema:
      vpc_lattice:
        To: VpcLattice
        Type: Map
        Schema:
          port_number: PortNumber
          resource_configuration_arn: ResourceConfigurationArn
  logging_role: LoggingRole
  security_policy_name: SecurityPolicyName
  sftp_config:
    To: SftpConfig
    Type: Map
    Schema:
      trusted_host_keys: TrustedHostKeys
      user_secret_id: UserSecretId
  tags: {To: Tags, Handler: tags_dict_to_list}
  url: Url
Attributes:
  arn: Arn
  connector_id: ConnectorId
  id: {Value: ref()}
