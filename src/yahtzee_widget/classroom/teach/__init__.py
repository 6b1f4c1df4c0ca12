"""The Python behind the teacher's page. The page itself stores the drafts."""
