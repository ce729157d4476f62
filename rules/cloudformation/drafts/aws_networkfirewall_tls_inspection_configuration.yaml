Version: 1
Draft: true
ResourceType: {From: aws_networkfirewall_tls_inspection_configuration, To: AWS::NetworkFirewall::TLSInspectionConfiguration}
Properties:
  description: Description
  name: TLSInspectionConfigurationName
  tags: {To: Tags, Handler: tags_dict_to_list}
  tls_inspection_configuration:
    To: TLSInspectionConfiguration
    Type: Map
    Schema:
      server_certificate_configuration:
        To: ServerCertificateConfigurations
        Type: List
        Schema:
          certificate_authority_arn: CertificateAuthorityArn
          check_certificate_revocation_status:
            To: CheckCertificateRevocationStatus
            Type: Map
            Schema:
              revoked_status_action: RevokedStatusAction
              unknown_status_action: UnknownStatusAction
          scope:
            To: Scopes
            Type: List
            Schema:
              destination:
                To: Destinations
                Type: List
                Schema:
                  address_definition: AddressDefinition
              destination_ports:
                To: DestinationPorts
                Type: List
                Schema:
                  from_port: FromPort
                  to_port: ToPort
              protocols: Protocols
              source:
                To: Sources
                Type: List
                Schema:
                  address_definition: AddressDefinition
              source_ports:
                To: SourcePorts
                Type: List
                Schema:
                  from_port: FromPort
                  to_port: ToPort
          server_certificate:
            To: ServerCertificates
            Type: List
            Schema:
              resource_arn: ResourceArn
Attributes:
  arn: TLSInspectionConfigurationArn
  id: {Value: ref()}
  tls_inspection_configuration_id: TLSInspectionConfigurationId
# Unmapped: encryption_configuration
