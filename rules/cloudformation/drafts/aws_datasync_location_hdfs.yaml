Version: 1
Draft: true
ResourceType: {From: aws_datasync_location_hdfs, To: AWS::DataSync::LocationHDFS}
Properties:
  agent_arns: AgentArns
  authentication_type: AuthenticationType
  block_size: BlockSize
  kerberos_keytab: KerberosKeytab
  kerberos_krb5_conf: KerberosKrb5Conf
  kerberos_principal: KerberosPrincipal
  kms_key_provider_uri: KmsKeyProviderUri
  name_node:
    To: NameNodes
    Type: List
    Schema:
      hostname: Hostname
      port: Port
  qop_configuration:
    To: QopConfiguration
    Type: Map
    Schema:
      data_transfer_protection: DataTransferProtection
      rpc_protection: RpcProtection
  replication_factor: ReplicationFactor
  simple_user: SimpleUser
  subdirectory: Subdirectory
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: ref()}
  id: {Value: ref()}
# Unmapped: kerberos_keytab_base64, kerberos_krb5_conf_base64
