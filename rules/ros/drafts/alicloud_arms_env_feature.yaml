Version: 1
Draft: true
ResourceType: {From: alicloud_arms_env_feature, To: ALIYUN::ARMS::EnvironmentFeature}
Properties:
  environment_id: EnvironmentId
  feature_version: FeatureVersion
Attributes:
  status: FeatureStatus
# Unmapped: env_feature_name
