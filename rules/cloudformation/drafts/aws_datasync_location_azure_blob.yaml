Version: 1
Draft: true
ResourceType: {From: aws_datasync_location_azure_blob, To: AWS::DataSync::LocationAzureBlob}
Properties:
  agent_arns: AgentArns
  authentication_type: AzureBlobAuthenticationType
  container_url: AzureBlobContainerUrl
  subdirectory: Subdirectory
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: {Value: ref()}
  id: {Value: ref()}
# Unmapped: access_tier, blob_type, sas_configuration
