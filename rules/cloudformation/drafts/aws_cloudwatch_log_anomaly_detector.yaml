Version: 1
Draft: true
ResourceType: {From: aws_cloudwatch_log_anomaly_detector, To: AWS::Logs::LogAnomalyDetector}
Properties:
  anomaly_visibility_time: AnomalyVisibilityTime
  detector_name: DetectorName
  evaluation_frequency: EvaluationFrequency
  filter_pattern: FilterPattern
  kms_key_id: KmsKeyId
  log_group_arn_list: LogGroupArnList
Attributes:
  arn: AnomalyDetectorArn
# Unmapped: enabled, tags
