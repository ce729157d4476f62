Version: 1
Draft: true
ResourceType: {From: aws_rolesanywhere_trust_anchor, To: AWS::RolesAnywhere::TrustAnchor}
Properties:
  enabled: Enabled
  name: Name
  notification_settings:
    To: NotificationSettings
    Type: List
    Schema:
      channel: Channel
      enabled: Enabled
      event: Event
      threshold: Threshold
  source:
    To: Source
    Type: Map
    Schema:
      source_data:
        To: SourceData
        Type: Map
        Schema:
          acm_pca_arn: AcmPcaArn
          x509_certificate_data: X509CertificateData
      source_type: SourceType
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: TrustAnchorArn
  id: {Value: ref()}
