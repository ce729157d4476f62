Version: 1
ResourceType: {From: data.aws_iam_session_context, To: Custom::Lookup}
AnyRegion: true
Let:
  sessions: 'regexall("^arn:[^:]+:sts::[0-9]+:assumed-role/(?:.*/)?([^/]+)/([^/]{2,})$", self.arn)'
  assumed: length(sessions) > 0
  session: sessions[0]
Helper:
  Kind: lookup
  Allow:
    - {Actions: [iam:GetRole], On: '["arn:${partition}:iam::${account}:role/${session[0]}", "arn:${partition}:iam::${account}:role/*/${session[0]}"]', When: 'assumed'}
Constants: {Service: iam, Operation: get_role, Select: Role}
Set:
  Parameters.RoleName: 'assumed ? session[0] : null'
Attributes:
  id: {Value: self.arn}
  issuer_arn: {Value: 'assumed ? found("Arn") : self.arn'}
  issuer_id: {Value: 'assumed ? found("RoleId") : ""'}
  issuer_name: {Value: 'assumed ? session[0] : ""'}
  session_name: {Value: 'assumed ? session[1] : ""'}
