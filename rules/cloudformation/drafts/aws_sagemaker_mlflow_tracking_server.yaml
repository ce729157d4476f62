Version: 1
Draft: true
ResourceType: {From: aws_sagemaker_mlflow_tracking_server, To: AWS::SageMaker::MlflowTrackingServer}
Properties:
  artifact_store_uri: ArtifactStoreUri
  automatic_model_registration: AutomaticModelRegistration
  mlflow_version: MlflowVersion
  role_arn: RoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
  tracking_server_name: TrackingServerName
  tracking_server_size: TrackingServerSize
  weekly_maintenance_window_start: WeeklyMaintenanceWindowStart
Attributes:
  arn: TrackingServerArn
  id: {Value: ref()}
