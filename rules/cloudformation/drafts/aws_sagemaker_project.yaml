Version: 1
Draft: true
ResourceType: {From: aws_sagemaker_project, To: AWS::SageMaker::Project}
Properties:
  project_description: ProjectDescription
  project_name: ProjectName
  service_catalog_provisioning_details:
    To: ServiceCatalogProvisioningDetails
    Type: Map
    Schema:
      path_id: PathId
      product_id: ProductId
      provisioning_artifact_id: ProvisioningArtifactId
      provisioning_parameter:
        To: ProvisioningParameters
        Type: List
        Schema:
          key: Key
          value: Value
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: ProjectArn
  id: {Value: 'self.project_name'}
  project_id: ProjectId
