Version: 1
ResourceType: {From: aws_guardduty_filter, To: AWS::GuardDuty::Filter}
Properties:
  name: Name
  description: Description
  detector_id: DetectorId
  action: Action
  rank: Rank
  # The provider also takes a date as a bound, which tonumber refuses.
  finding_criteria:
    To: FindingCriteria.Criterion
    Value: >-
      {for c in value[0].criterion : c.field => {Equals = c.equals, NotEquals = c.not_equals, Matches = c.matches, NotMatches = c.not_matches,
      GreaterThan = tonumber(c.greater_than), GreaterThanOrEqual = tonumber(c.greater_than_or_equal),
      LessThan = tonumber(c.less_than), LessThanOrEqual = tonumber(c.less_than_or_equal)}}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: '"${self.detector_id}:${self.name}"'}
  arn: {Value: '"arn:${partition}:guardduty:${region}:${account}:detector/${self.detector_id}/filter/${self.name}"'}
Checked: {Against: requests}
